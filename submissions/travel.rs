// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum 251da7c6.
mod solution {
//! # Travel (Baekjoon 2157): the tuned solution
//!
//! Read `plain.rs` first. Here cities count from 0, and `best(k, j)` is the best total
//! from city 0 to city `j` in at most `k` flights. Round `k` relaxes the flights, as in
//! the Bellman-Ford algorithm: it raises `best(k, j)` to `best(k - 1, i) + score(i, j)`
//! where that is larger. The answer is `best(M - 1, N - 1)`.
//!
//! These steps make it faster than the plain solution:
//!
//! 1. Most of the time goes into reading, so the scanner converts whole lines with
//!    vector instructions, which work on many bytes or numbers at once.
//! 2. The processor cannot predict whether a flight beats its repeats, so we store
//!    it without a branch (see `scores`).
//! 3. We relax the flights from one origin to 32 destinations at once.
//! 4. An origin is skipped if its total has not changed since we last relaxed its flights.
//! 5. Each round needs only N - M + 1 origins. A route's flight number `k` cannot leave
//!    from a city below `k - 1`, since every flight goes to a higher city. From a city
//!    above `k - 1 + N - M`, fewer flights remain to city N than we have rounds left. So
//!    that city can wait for a later round, and the route is still found in time.
//!
//! ```text
//!     origin  0 1 2 3 4 5     N = 6, M = 4
//!     k = 1   # # # . . .     #  its flights are relaxed in this round
//!     k = 2   = # # # . .     =  it is finished
//!     k = 3   = = # # # .     .  it can wait
//! ```
//!
//! A known trick for such limits is to charge a penalty for each flight, and to search
//! for the right penalty (Lagrangian relaxation). That would be wrong here: it needs each
//! extra flight to gain no more than the one before.
//!
//! With K flights this takes O(K + N M (N - M + 1)) steps and O(N^2) memory.

pub(crate) mod input {
//! The input, up to ten times the statement's limits.

use common_io::{Field, Result, Scanner};

pub const TOP_SCORE: u16 = 10_000;

/// The first line.
pub struct Header {
    pub cities: usize,
    /// The most cities that a route may visit, both ends counted.
    pub cap: usize,
    pub flights: usize,
}

impl Header {
    pub fn read(input: &mut Scanner) -> Result<Header> {
        Ok(Header {
            cities: input.int("a number of cities", 1..=3_000)?,
            cap: input.int("a number of cities to visit", 1..=u32::MAX as usize)?,
            flights: input.int("a number of flights", 0..=1_000_000)?,
        })
    }

    pub fn fields(&self) -> [Field; 3] {
        let city = Field::index("a city", self.cities as u32);
        [city, city, Field::int("a score", 1..=TOP_SCORE.into())]
    }

    /// Gives `take` each flight's two cities, counted from 0, and its score.
    pub fn read_flights(&self, input: &mut Scanner, take: impl FnMut([u32; 3])) -> Result<()> {
        input.records("flights", self.flights, self.fields(), take)
    }
}
#[allow(unused_imports)] use crate::__bundled::*;
}
pub(crate) mod scores {
//! The best score for each pair of cities, laid out for vector instructions.

/// The total of a city that is out of reach.
pub const UNREACHED: i32 = -1;
pub const NO_FLIGHT: i16 = i16::MIN;
/// The difference of two `i16` fits in this many bits. Shifting them all out gives -1 if
/// it is negative, and 0 if not. A shift by 31 would do the same, but the compiler would
/// recognise that as `max`, and use a branch.
const DIFFERENCE_BITS: u32 = i16::BITS + 1;
/// A mask for a score that has been widened to 32 bits. A real score stays as it is.
/// `NO_FLIGHT` becomes `i32::MIN`, so that a total plus it is far below `UNREACHED`.
const WIDEN: i32 = i32::MIN | i16::MAX as i32;
/// This many destinations are handled together. Their totals fit in four vector registers.
const BLOCK: usize = 32;

/// A table with a row for each origin. Flights only go to higher cities, so a row leaves
/// out the blocks before the one that holds the origin itself.
pub struct Scores {
    pub cells: Vec<i16>,
    /// The flight from `a` to `b` is at `rows[a] + b`.
    pub rows: Vec<usize>,
    /// The number of cities, rounded up to whole blocks.
    width: usize,
}

impl Scores {
    pub fn new(cities: usize) -> Scores {
        let width = (cities + BLOCK - 1) / BLOCK * BLOCK;
        let mut rows = Vec::new();
        let mut length = 0;
        for city in 0..cities {
            let first = city / BLOCK * BLOCK;
            rows.push(length - first);
            length += width - first;
        }
        Scores { cells: vec![NO_FLIGHT; length], rows, width }
    }

    /// Gives a function that stores a flight, if it beats its repeats.
    ///
    /// The processor cannot predict which flights do, or which go forward, so there is no
    /// branch. A backward flight is stored as a flight from its origin to that same city.
    pub fn recorder(&mut self) -> impl FnMut([u32; 3]) + '_ {
        let cells = &mut self.cells[..];
        let rows = &self.rows[..];
        move |[from, to, score]| {
            let cell = &mut cells[rows[from as usize] + to.max(from) as usize];
            // This is `max(score, cell)`. If the score is 3 and the cell 8, the lead is -5,
            // the mask is all ones, and we store 3 - (-5). With a lead of 0 or more, the mask is 0.
            let lead = score as i32 - i32::from(*cell);
            let all_ones_if_behind = lead >> DIFFERENCE_BITS;
            *cell = (score as i32 - (lead & all_ones_if_behind)) as i16;
        }
    }

    /// Call this after the last flight is stored. It clears each city's flight to itself.
    pub fn drop_backward(&mut self) {
        for (city, row) in self.rows.iter().enumerate() {
            self.cells[row + city] = NO_FLIGHT;
        }
    }

    /// The totals before any flight, padded as the rows are.
    pub fn starting_totals(&self) -> Vec<i32> {
        let mut totals = vec![UNREACHED; self.width];
        totals[0] = 0;
        totals
    }

    /// Relaxes all flights from `origins`, and so raises `totals`. The origins are reached
    /// cities in rising order, each with its total.
    #[inline(always)]
    pub fn relax(&self, origins: &[(usize, i32)], totals: &mut [i32]) {
        let first = origins.first().map_or(self.width, |origin| origin.0) / BLOCK;
        for (block, totals) in totals.chunks_exact_mut(BLOCK).enumerate().skip(first) {
            let start = block * BLOCK;
            let mut best = [0; BLOCK];
            best.copy_from_slice(totals);
            let columns = &self.cells[start..];
            // Only an origin before the end of this block can have a flight into it.
            let earlier = origins.partition_point(|origin| origin.0 < start + BLOCK);
            for &(from, total) in &origins[..earlier] {
                for (best, &score) in best.iter_mut().zip(&columns[self.rows[from]..][..BLOCK]) {
                    *best = (total + (i32::from(score) & WIDEN)).max(*best);
                }
            }
            totals.copy_from_slice(&best);
        }
    }
}

#[allow(unused_imports)] use crate::__bundled::*;
}

use self::input::Header;
use self::scores::{Scores, UNREACHED};
use common_io::{Result, Scanner};
use std::io::Write;

/// Reads one timetable and writes the best total, or 0 if there is no route.
///
/// # Errors
///
/// If the input is no timetable within ten times the statement's limits, or I/O fails.
pub fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let header = Header::read(input)?;
    let mut scores = Scores::new(header.cities);
    header.read_flights(input, scores.recorder())?;
    scores.drop_backward();
    let total = input.cpu().run(
        #[inline(always)]
        |_| best_total(&scores, header.cities, header.cap.min(header.cities)),
    );
    Ok(writeln!(output, "{}", total.max(0))?)
}

/// The `cap` is M. It must be from 1 to `cities`.
#[inline(always)]
fn best_total(scores: &Scores, cities: usize, cap: usize) -> i32 {
    let mut best = scores.starting_totals();
    // Each city's total when we last relaxed its flights.
    let mut relaxed_with = vec![UNREACHED; cities];
    let mut origins = Vec::new();
    for flights in 1..cap {
        // The totals are copied first, so that no route flies twice in one round.
        origins.clear();
        for city in flights - 1..flights + cities - cap {
            if best[city] != relaxed_with[city] {
                relaxed_with[city] = best[city];
                origins.push((city, best[city]));
            }
        }
        scores.relax(&origins, &mut best);
    }
    best[cities - 1]
}
#[allow(unused_imports)] use crate::__bundled::*;
}

fn main() -> std::process::ExitCode {
    common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src of this workspace.
#[allow(unused_imports)] use crate::__bundled::*;
#[macro_export]macro_rules!__our_print{($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),false);}};}#[macro_export]macro_rules!__our_println{()=>{$crate::__print(::std::format_args!(""),true)};($format:literal,$name:ident=$($all:tt)*)=>{{$crate::__print(::std::format_args!($format,$name=$($all)*),true);}};($format:literal,$value:expr$(,)?)=>{{match&$value{value=>if!$crate::__print_quickly($format,value){$crate::__print(::std::format_args!($format,*value),true)}};}};($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),true);}};}
#[allow(dead_code,unused_imports,unused_macro_rules,unreachable_pub,unsafe_code)]mod __bundled{pub use crate::__bundled::{all::{__print,__print_quickly}};pub mod common_io{pub use crate::__bundled::all::{Cpu,Error,Fault,Field,Printer,Readable,Result,Scanner,__print,__print_quickly,joined,main,run};pub use crate::{__our_print as print,__our_println as println};}mod all{
pub type Result<T>=std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),Parse(String)}#[derive(Debug)]pub struct Fault{pub line:u64,pub column:u64,pub message:String}impl fmt::Display for Fault{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{write!(j,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.o()?.line)}pub fn column(&self)->Option<u64>{Some(self.o()?.column)}fn o(&self)->Option<&Fault>{match self{Error::Invalid(o)|Error::Ended(o)=>Some(o),_=>None}}pub fn quote(w:&[u8])->String{let b=String::from_utf8_lossy(w);let e:String=b.chars().take(24).collect();let r=if e.len()<b.len(){"..."}else{""};format!("{e:?}{r}")}pub fn report(self,ad:&str)->ExitCode{let message=match&self{Error::Write(n)if n.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)|Error::Parse(_)=>format!("{ad}: {self}"),_=>format!("{ad}:{self}")};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,a:usize,c:usize,p:&str)->Error{if let Error::Ended(o)=&mut self{let g=c.saturating_sub(a);o.message+=&format!("; {g} of {c} {p} missing");}self}}impl fmt::Display for Error{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(o)|Error::Ended(o)=>write!(j,"{o}"),Error::Read(n)=>write!(j,"cannot read: {n}"),Error::Write(n)=>write!(j,"I/O error: {n}"),Error::Parse(n)=>j.write_str(n)}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(n:io::Error)->Error{Error::Write(n)}}impl From<ParseIntError>for Error{fn from(n:ParseIntError)->Error{Error::Parse(n.to_string())}}impl From<ParseFloatError>for Error{fn from(n:ParseFloatError)->Error{Error::Parse(n.to_string())}}
const B:usize=64;#[inline(always)]fn m<T,const N:usize>(h:&[T])->&[T;N]{h[..N].try_into().unwrap()}#[inline(always)]fn b<const N:usize>(e:&[u8;N],l:impl Fn(u8)->bool)->u64{const BF:u64=0x0102040810204080;let mut c=[[0;8];8];for g in 0..N{c[g/8][g%8]=u8::from(l(e[g]));}let d=|a|(u64::from_le_bytes(a).wrapping_mul(BF)>>56)as u8;u64::from_le_bytes(c.map(d))}
static BN:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AO:RangeInclusive<f64>=f64::MIN..=f64::MAX;impl K<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AO}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,j:&str,i:impl K<f64>)->Result<f64>{let i=i.inclusive();let d=self.ag(Z)?;let n=||self.ad().filter(|o:&f64|o.is_finite());match self.ce(d).or_else(n){Some(o)if i.contains(&o)=>Ok(o),_=>Err(self.ck(j,i))}}#[inline(always)]fn ce(&self,d:usize)->Option<f64>{let l:&[u8;32]=self.bf();let s=self.ba()[0]==b'-';let d=d.wrapping_sub(s.into());let e=m(&l[16..]);let a=(p(e,b'.')as u16).leading_zeros()as usize;let f=match d{1..=15 if a>=d=>u(e,d)?as i64 as f64,2..=16 if a<d=>{let q=u(m(&l[15-a..]),d-1-a)?;let b=BN[a];(q as i64 as f64*b+u(e,a)?as i64 as f64)/b}_=>return None};Some(f64::from_bits(f.to_bits()|(u64::from(s)<<63)))}#[cold]fn ck(&self,j:&str,i:RangeInclusive<f64>)->Error{if i==AO{return self.reject(j);}let c=|t:&f64|format!("{t:?}").trim_end_matches(".0").to_owned();self.ax(j,c(i.start())..=c(i.end()))}}
const Z:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,j:&str,i:impl K<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let i=i.inclusive();let d=self.ag(Z)?;let o=match self.cf(d,T::try_from(-1).is_ok()){Some(o)=>T::try_from(o.into()).ok(),None=>self.ca()};match o{Some(o)if i.contains(&o)=>Ok(o),_=>Err(self.ax(j,i))}}#[inline(always)]fn cf(&self,d:usize,p:bool)->Option<i64>{let l:&[u8;32]=self.bf();let s=p&&self.ba()[0]==b'-';let e=m(&l[16..]);let f=match d.wrapping_sub(s.into()){c@1..=16=>u(e,c)?as i64,c@17..=19=>{let v=u(m(l),c-16)?;i64::try_from(v*10u64.pow(16)+u(e,16)?).ok()?}_=>return None};let a=-i64::from(s);Some((f^a)-a)}#[cold]fn ca<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.ad().map_or_else(||self.ad(),|o:i128|T::try_from(o).ok())}#[inline(never)]fn ad<T:FromStr>(&self)->Option<T>{let b=str::from_utf8(self.w()).ok()?;b.parse().ok().filter(|_|b.len()<=Z)}#[cold]#[inline(never)]fn ax<T:Display>(&self,j:&str,i:RangeInclusive<T>)->Error{self.reject(format_args!("{j} from {} to {}",i.start(),i.end()))}}
impl Scanner<'_>{#[inline]pub fn line(&mut self,j:&str,t:usize)->Result<&[u8]>{match self.be(t)?{Some(d)if d<=t=>Ok(&self.w()[..d]),Some(_)=>Err(self.af(j,t)),None=>Err(self.reject(j))}}#[inline]pub fn next_line(&mut self)->Result<Option<&str>>{match self.be(O)?{Some(d)if d>O=>Err(self.af("a line",O)),Some(d)=>Ok(Some(&self.ab("a line",d)?[..d])),None=>Ok(None)}}}
const BL:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,j:&str,c:usize,i:impl K<T>)->Result<Vec<T>>where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let i=i.inclusive();self.ak("numbers",c,|k|k.int(j,i.clone()))}#[inline(always)]fn ak<T>(&mut self,p:&str,c:usize,ai:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T>>{let e=c.saturating_mul(std::mem::size_of::<T>())<=BL;let mut b=Vec::with_capacity(if e{c}else{0});for a in 0..c{match ai(self){Ok(d)=>b.push(d),Err(y)=>return Err(y.after(a,c,p))}}Ok(b)}}
#[derive(Clone,Copy)]pub struct F{pub line:u64,pub column:u64,h:bool}impl F{fn bk(line:u64)->F{F{line,column:1,h:false}}pub fn after(self,b:&[u8],a:usize)->F{if b.is_empty(){return self;}let h=b.ends_with(b"\r");let q=b[0]==b'\n'&&!self.h;let p=bw(&b[a.min(b.len()).saturating_sub(1)..]);let u=u64::from(q)+p+u64::from(h);let column=if u==0&&b[0]!=b'\n'{self.column+ai(b)}else{1+b.rsplit(|&f|am(f)).next().map_or(0,ai)};F{line:self.line+u,column,h}}}fn bw(b:&[u8])->u64{const I:usize=64;let m=|d:u8,f:u8|u8::from((d==b'\r')|(f==b'\n'));let mut n=0;for(d,e)in b.chunks(255*I).zip(b[1..].chunks(255*I)){let mut j=[0;I];for(d,e)in d.chunks_exact(I).zip(e.chunks_exact(I)){for k in 0..I{j[k]+=m(d[k],e[k]);}}for g in e.len()/I*I..e.len(){j[g%I]+=m(d[g],e[g]);}n+=j.iter().map(|&c|u64::from(c)).sum::<u64>();}n}fn ai(b:&[u8])->u64{if b.is_ascii(){return b.len()as u64;}let o=b.iter().filter(|&f|(0x80..0xc0).contains(f)).count();let l=b.windows(3).filter(|&r|r=="\u{feff}".as_bytes()).count();(b.len()-o-l)as u64}
pub trait K<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>K<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:M>K<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let e=match self.start_bound(){Bound::Included(&e)=>e,_=>T::MIN};match self.end_bound(){Bound::Included(&v)=>e..=v,Bound::Excluded(&g)if g>T::MIN=>e..=g-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>e..=T::MAX}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);
const AQ:usize=32*1024;const BJ:u64=48;const C:usize=32;pub struct Scanner<'p>{ad:Box<dyn Read+'p>,bi:u64,ac:bool,e:Vec<u8>,k:usize,g:usize,b:usize,h:usize,aa:u64,u:u64,al:Cell<usize>,ao:usize,ak:F,bd:usize,aq:bool,z:bool}impl<'p>Scanner<'p>{pub fn new(ad:impl Read+'p)->Self{Scanner{ad:Box::new(ad),bi:0,ac:false,e:vec![0;C+AQ+C],k:C,g:C,b:C,h:0,aa:0,u:0,al:Cell::new(0),ao:C,ak:F::bk(1),bd:0,aq:false,z:false}}#[inline(always)]fn ag(&mut self,t:usize)->Result<usize>{if self.u==0{self.bz();if self.u==0{self.bo(t)?;return Ok(self.g-self.k);}}self.k=self.h+self.aa.trailing_zeros()as usize;self.g=self.h+self.u.trailing_zeros()as usize;self.aa&=self.aa-1;self.u&=self.u-1;Ok(self.g-self.k)}#[inline(always)]fn bz(&mut self){let(s,r)=av(self.ae(),self.ac);let bj=(s<<1)|1;self.h=self.g;self.aa=!s&bj&r;self.u=s&!bj&r;}fn bo(&mut self,t:usize)->Result<()>{loop{let ax=self.is_drained();self.aj(self.al.get());if!ax||!self.an()?{break;}}let ah=t.max(100).saturating_add(1);loop{self.g+=bm(self.ae());let(s,r)=av(self.ae(),self.ac);self.g+=(s|!r).trailing_zeros()as usize;let bp=s&r!=0||self.g-self.k>=ah;if bp||(r==0&&!self.an()?){self.bg(ah);return Ok(());}}}fn be(&mut self,t:usize)->Result<Option<usize>>{if self.aq||self.g>C{self.by()?;}else if self.az()?==3&&self.ae().starts_with("\u{feff}".as_bytes()){self.aj(C+3);}self.aq=true;let ah=t.saturating_add(2);loop{self.g+=bh(self.ae());if self.g<self.b||self.g-self.k>=ah||!self.an()?{break;}}self.bg(ah);let d=self.g-self.k-usize::from(self.w().ends_with(&[R]));if d==0&&self.g==self.b{self.aj(self.g);return Ok(None);}Ok(Some(d))}#[inline]fn bg(&mut self,ah:usize){let d=ah.min(self.g-self.k);self.g=self.k+d;if d>8*B{self.aw(self.k);self.bd=d;}}fn by(&mut self)->Result<()>{loop{self.aj(self.g);let v=self.az()?;self.g+=v;if self.w()==b"\r"&&self.az()?==1&&self.ae()[0]==b'\n'{self.g+=1;}if v==0||am(self.e[self.k]){self.aj(self.g);return Ok(());}}}#[inline]fn az(&mut self)->Result<usize>{loop{match bc(self.ae(),self.ac){Some(v)=>return Ok(v),None=>self.an()?};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.aa==0&&self.is_drained(){if!self.an()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut l=self.g.max(self.al.get());loop{let(s,r)=av(&self.e[l..self.b],self.ac);l+=(s&r).trailing_ones()as usize;if!s&r!=0||r==0{self.al.set(l);return r==0;}}}#[cold]fn an(&mut self)->Result<bool>{if self.ac{return Ok(false);}let ap=self.k-C;if ap>0{self.aw(self.k);self.ao=C;self.aq=true;self.e.copy_within(self.k..self.b,C);self.al.set(self.al.get().saturating_sub(ap));self.k-=ap;self.g-=ap;self.b-=ap;}if self.b+C==self.e.len(){self.e.resize(2*self.b,0);}self.bi+=1;if self.bi==BJ{self.e.resize(self.e.len()+7*AQ,0);}let bq=self.e.len()-C;let q=&mut self.e[self.b..bq];match self.ad.read(q){Ok(0)=>self.ac=true,Ok(c)=>self.b+=c.min(q.len()),Err(n)if n.kind()==ErrorKind::Interrupted=>{}Err(n)=>return Err(Error::Read(n))}Ok(true)}#[inline(always)]fn aj(&mut self,ab:usize){self.k=ab;self.g=ab;self.aa=0;self.u=0;}#[inline(always)]fn w(&self)->&[u8]{self.au(self.k..self.g)}#[inline(always)]fn bf(&self)->&[u8;C]{m(self.au(self.g-C..self.g))}#[inline(always)]fn ba(&self)->&[u8;C]{m(self.au(self.k..self.k+C))}#[inline(always)]fn au(&self,i:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.e[i];}unsafe{self.e.get_unchecked(i)}}#[inline(always)]fn ae(&self)->&[u8]{self.au(self.g..self.b)}fn aw(&mut self,bb:usize){self.ak=self.ay(bb);self.ao=bb;self.bd=0;}fn ay(&self,ab:usize)->F{self.ak.after(&self.e[self.ao..ab],self.bd)}#[cold]pub fn reject(&self,expected:impl Display)->Error{self.cc(ar(self.w()),&expected)}fn cc(&self,bn:usize,expected:&dyn Display)->Error{let F{line,column,..}=self.ay(self.k+bn);let o=|bl:&str|Fault{line,column,message:format!("expected {expected}, found {bl}")};match&self.w()[bn..]{[]if self.g==self.b=>Error::Ended(o("the end of the input")),[]=>Error::Invalid(o("an empty line")),w=>Error::Invalid(o(&Error::quote(w)))}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{let F{line,column,..}=self.ay(self.k);write!(j,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}
impl Scanner<'_>{fn ch(&mut self,a:usize,d:usize){assert!(d<=self.ae()[a..].len());self.aj(self.g+a);self.g+=d;}fn cg(&mut self,a:usize,d:usize,c:usize){self.aw(self.g+a);self.ch(a+d-1,0);self.ak=F::bk(self.ak.line+c as u64-1);self.ao=self.g;}fn cd(&mut self,z:bool){self.z=z;}fn z(&self)->bool{self.z}}
const R:u8=0x1a;#[inline(always)]fn aq(f:u8)->bool{matches!(f,b' '|b'\t'..=b'\r')}#[inline(always)]fn am(f:u8)->bool{matches!(f,b'\n'|b'\r')}#[inline(always)]fn ar(b:&[u8])->usize{b.iter().take_while(|& &f|aq(f)).count()}#[inline]fn bc(b:&[u8],g:bool)->Option<usize>{match*b{[]|[R|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!g=>None,[R]=>Some(1),[R,f,..]|[f,..]if aq(f)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0)}}#[inline(always)]fn av(b:&[u8],g:bool)->(u64,u64){if b.len()>=B{if let(s,true)=a(m(b)){return(s,!0);}}ci(b,g)}fn ci(b:&[u8],g:bool)->(u64,u64){let mut j=[0;B];let d=b.len().min(B);let h=if d<B{j[..d].copy_from_slice(b);&j}else{m(b)};let e=|f|p(h,f);let k=e(0xe3)&((e(0x80)>>1)|(1<<d.saturating_sub(1)));let mut i=k|e(R)|e(0xc2)|e(0xe2)|e(0xef);let mut s=a(h).0;while i!=0{let l=i.trailing_zeros()as usize;match bc(&b[l..],g){Some(v)if l+v<=B=>s|=((1<<v)-1)<<l,_=>return(s,(1<<l)-1)}i&=i-1;}(s,if d<B{(1<<d)-1}else{!0})}#[inline(always)]fn bm(b:&[u8])->usize{let n=|h:& &[u8]|{h.iter().fold(0,|bl,&f|bl|u8::from(f as i8<=32))==0};B*b.chunks_exact(B).take_while(n).count()}#[inline(always)]fn bh(b:&[u8])->usize{let mut d=0;for h in b.chunks_exact(B).map(m::<u8,B>){if h.iter().fold(u8::MAX,|o,&f|o.min(f))<=b'\r'{let u=p(h,b'\n')|p(h,b'\r');if u!=0{return d+u.trailing_zeros()as usize;}}d+=B;}d+b[d..].iter().take_while(|& &f|!am(f)).count()}
const BK:usize=10000000;pub trait Readable:Sized{fn read_from(k:&mut Scanner)->Result<Self>;#[inline]fn list_from(k:&mut Scanner,c:usize)->Result<Vec<Self>>{k.ak("items",c,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,c:usize)->Result<Vec<T>>{T::list_from(self,c)}pub fn table<T:Readable>(&mut self,e:usize,v:usize)->Result<Vec<Vec<T>>>{if v==0&&e>BK{return Err(self.reject(format_args!("at most {BK} rows of width 0")));}self.ak("rows",e,|k|T::list_from(k,v))}}impl<T:M>Readable for T{#[inline(always)]fn read_from(k:&mut Scanner)->Result<T>{k.int("a whole number",..)}#[inline]fn list_from(k:&mut Scanner,c:usize)->Result<Vec<T>>{k.ints("a whole number",c,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:k=>k.float("a number",..),char:k=>k.char("a word"),String:k=>k.string("a word",O),Vec<u8>:k=>Ok(k.word("a word",O,|_|true)?.to_vec()),Vec<char>:k=>Ok(k.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(k:&mut Scanner)->Result<Self>{let mut h=[();N].map(|()|None);for d in&mut h{*d=Some(T::read_from(k)?);}Ok(h.map(|d|d.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(k:&mut Scanner)->Result<Self>{Ok(($first::read_from(k)?,$($other::read_from(k)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);
#[cfg(not(target_arch="x86_64"))]pub use self::portable::{a,u,p};#[cfg(target_arch="x86_64")]pub use self::sse2::{a,u,p};
#[cfg(any(test,not(target_arch="x86_64")))]mod portable{use super::*;#[inline]pub fn a(h:&[u8;B])->(u64,bool){let g=|f:u8|(f==b' ')|(b'\t'..=b'\r').contains(&f);let q=|i:bool,&f:&u8|i&(g(f)|(f as i8>32));(b(h,g),h.iter().fold(true,q))}#[inline]pub fn p<const N:usize>(e:&[u8;N],af:u8)->u64{b(e,|f|f==af)}#[inline]pub fn u(e:&[u8;16],c:usize)->Option<u64>{let v=d(m(e),c.saturating_sub(8))?;Some(v*100000000+d(m(&e[8..]),c.min(8))?)}#[inline]fn d(e:&[u8;8],c:usize)->Option<u64>{const AL:u64=u64::MAX/255;let r=u64::MAX.checked_shl(64-8*c as u32).unwrap_or(0);let n=(u64::from_le_bytes(*e)^(AL*0x30))&r;let o=(n.wrapping_mul((10<<8)+1)>>8)&0x00ff00ff00ff00ff;let j=(o.wrapping_mul((100<<16)+1)>>16)&0x0000ffff0000ffff;let l=(n.wrapping_add(AL*(127-9))|n)&(AL*0x80);(l==0).then_some(j.wrapping_mul((10000<<32)+1)>>32)}}
#[cfg(target_arch="x86_64")]mod sse2{use super::*;use std::arch::x86_64::*;#[inline(always)]fn q(e:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*m(e))}}#[inline(always)]pub fn a(h:&[u8;B])->(u64,bool){unsafe{let mut v=0;let mut f=_mm_setzero_si128();for l in[0,16,32,48]{let e=q(&h[l..]);let x=_mm_add_epi8(e,_mm_set1_epi8(127-13));let r=_mm_cmpgt_epi8(x,_mm_set1_epi8(127-5));let s=_mm_or_si128(r,_mm_cmpeq_epi8(e,_mm_set1_epi8(32)));let t=_mm_cmplt_epi8(e,_mm_set1_epi8(33));f=_mm_or_si128(f,_mm_xor_si128(t,s));v|=(_mm_movemask_epi8(s)as u64)<<l;}(v,_mm_movemask_epi8(f)==0)}}#[inline(always)]pub fn p<const N:usize>(e:&[u8;N],af:u8)->u64{let mut v=0;for g in 0..N/16{let e=q(&e[16*g..]);let i=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(e,_mm_set1_epi8(af as i8)))};v|=(i as u64)<<(16*g);}v}#[inline(always)]pub fn u(e:&[u8;16],c:usize)->Option<u64>{const BH:&[[u8;16];2]=&[[0;16],[0xff;16]];let w=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(BH)};unsafe{let n=_mm_xor_si128(q(e),_mm_set1_epi8(b'0' as i8));let n=_mm_and_si128(n,q(&w[c..]));if _mm_movemask_epi8(_mm_adds_epu8(n,_mm_set1_epi8(127-9)))!=0{return None;}let o=_mm_srli_epi16::<8>(_mm_mullo_epi16(n,_mm_set1_epi16((10<<8)+1)));let j=_mm_madd_epi16(o,_mm_set1_epi32((1<<16)+100));let d=_mm_madd_epi16(_mm_packs_epi32(j,j),_mm_set1_epi32((1<<16)+10000));let b=_mm_cvtsi128_si64(d)as u64;Some((b&0xffffffff)*100000000+(b>>32))}}}
const O:usize=100000000;const AX:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,j:&str)->Result<char>{self.ag(4)?;let k=match self.w(){&[f]if f.is_ascii()=>Some(char::from(f)),g=>str::from_utf8(g).ok().and_then(|g|g.parse().ok())};k.ok_or_else(||self.reject(format_args!("{j} (one character)")))}#[inline(always)]pub fn string(&mut self,j:&str,t:usize)->Result<String>{let d=self.word(j,t,|_|true)?.len();let mut g=self.ab(j,d)?.to_owned();g.truncate(d);Ok(g)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let d=self.word("a word",O,|_|true)?.len();Ok(&self.ab("a word",d)?[..d])}#[inline(always)]fn ab(&self,j:&str,d:usize)->Result<&str>{match bq(m(self.ba())).filter(|_|d<=AX){Some(b)=>Ok(b),None=>str::from_utf8(&self.w()[..d]).map_err(|_|self.reject(format_args!("{j} in UTF-8")))}}#[inline(always)]pub fn word(&mut self,j:&str,t:usize,c:impl Fn(&[u8])->bool,)->Result<&[u8]>{let d=self.ag(t)?;if d==0||!c(self.w()){Err(self.reject(j))}else if d>t{Err(self.af(j,t))}else{Ok(self.w())}}#[cold]fn af(&self,j:&str,t:usize)->Error{self.reject(format_args!("{j}, of length {t} at most"))}}#[inline(always)]fn bq(e:&[u8;AX])->Option<&str>{let a=|l:usize|u64::from_le_bytes(*m(&e[l..]));let o=(a(0)|a(8)|a(16))&0x8080808080808080;(o==0).then(||unsafe{str::from_utf8_unchecked(e)})}
pub trait M:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl M for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
const AT:usize=32;const T:u64=100000000;const BD:u64=u64::from_le_bytes([b'0';8]);static AR:[u32;10000]={let mut t=[0;10000];let mut e=0;while e<10000{t[e as usize]=(e/1000)|((e/100%10)<<8)|((e/10%10)<<16)|((e%10)<<24);e+=1;}t};#[inline(always)]fn r(b:&mut Vec<u8>,s:bool,f:u64,af:u8){let k=b.len();b.extend_from_slice(&[b'-';AT]);let q=&mut b[k..][..AT];let mut g=usize::from(s);let v=f/T;if v==0{g=j(q,g,d(f));}else{if v<10000{g=j(q,g,x(v));}else if v<T{g=j(q,g,d(v));}else{g=j(q,g,x(v/T));g=ah(q,g,d(v%T),8);}g=ah(q,g,d(f%T),8);}q[g]=af;b.truncate(k+g+1);}#[inline]fn bd(b:&mut Vec<u8>,o:f64,a:u32)->bool{let i=o.abs().to_bits();let aa=(i%(1<<52))|(1<<52);let m=1075u64.wrapping_sub(i>>52);if!(1..=18).contains(&a)||!(1..128).contains(&m){return false;}let p=10u64.pow(a);let y=u128::from(aa)*u128::from(p)+(1<<(m-1));let h=y>>m;if h<<m==y||h>u64::MAX.into(){return false;}r(b,o<0.0,h as u64/p,b'.');let w=b.len()-1;b.truncate(w);r(b,false,p+h as u64%p,b'\n');b[w]=b'.';true}#[inline(always)]fn d(ag:u64)->u64{let ag=ag as u32;u64::from(AR[(ag/10000)as usize])|x((ag%10000).into())}#[inline(always)]fn x(ag:u64)->u64{u64::from(AR[ag as usize])<<32}#[inline(always)]fn j(q:&mut[u8],l:usize,u:u64)->usize{let z=(u|(1<<56)).trailing_zeros()as usize/8;ah(q,l,u>>(8*z),8-z)}#[inline(always)]fn ah(q:&mut[u8],l:usize,u:u64,c:usize)->usize{q[l..l+8].copy_from_slice(&(u|BD).to_le_bytes());l+c}
macro_rules!from_c{($edition:expr,$abi:tt,$($all:tt)*)=>{unsafe extern$abi{$($all)*}};(_,$abi:tt,$($all:tt)*)=>{extern$abi{$($all)*}};}from_c!{_,"C",fn _exit(_:i32)->!;}#[cfg(not(windows))]fn f(a:extern "C" fn()){from_c!{_,"C",fn atexit(_:extern "C" fn())->i32;}unsafe{atexit(a)};}#[cfg(windows)]fn f(a:extern "C" fn()){use std::sync::atomic::{AtomicU32,Ordering::Relaxed};from_c!{_,"system",fn FlsAlloc(_:extern "system" fn(extern "C" fn()))->u32;fn FlsSetValue(_:u32,_:extern "C" fn())->i32;}extern "system" fn bs(a:extern "C" fn()){a();}static AN:AtomicU32=AtomicU32::new(u32::MAX);unsafe{if AN.load(Relaxed)==u32::MAX{AN.store(FlsAlloc(bs),Relaxed);}FlsSetValue(AN.load(Relaxed),a);}}fn s(x:io::Result<()>){if let Err(n)=x{let b=n.kind()!=ErrorKind::BrokenPipe;if b{let _=writeln!(io::stderr(),"error: cannot write the output: {n}");}unsafe{_exit(b.into())}}}
pub struct AF{a:u8}fn bi()->&'static mut AF{let d=Box::leak(Box::new(AF{a:0}));h(|c|c.v=d as*const AF as usize);d}impl Write for AF{fn write(&mut self,e:&[u8])->io::Result<usize>{h(|c|{c.y(e);c.k(c.j);});Ok(e.len())}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{n(Some(b),|c|c.k(c.j));Ok(())}fn flush(&mut self)->io::Result<()>{flush();Ok(())}}
pub fn joined<T:Display>(h:impl IntoIterator<Item=T>,c:&str)->AJ<'_,T>{AJ(h.into_iter().collect(),c)}pub struct AJ<'p,T>(Vec<T>,&'p str);impl<T:Display>Display for AJ<'_,T>{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{let k=j.width().is_none()&&!j.sign_plus();let mut b=Vec::new();for(ab,d)in self.0.iter().enumerate(){let i=ab+1==self.0.len();let c=if i{""}else{self.1};if let Some(o)=g(d).filter(|_|k){r(&mut b,o<0,o.unsigned_abs()as u64,0);b.pop();b.extend(c.bytes());if i||b.len()>4096{j.write_str(std::str::from_utf8(&b).or(Err(fmt::Error))?)?;b.clear();}}else{d.fmt(j)?;j.write_str(c)?;}}Ok(())}}
pub struct U<T>{b:AtomicUsize,d:RefCell<T>}unsafe impl<T:Send>Sync for U<T>{}thread_local!(static MARK:u8=const{0});impl<T>U<T>{pub const fn new(d:T)->Self{U{b:AtomicUsize::new(0),d:RefCell::new(d)}}#[inline(always)]pub fn with<R>(&self,g:impl FnOnce(&RefCell<T>)->R)->R{let c=MARK.with(|e|e as*const u8 as usize);let _unlock=loop{match self.b.compare_exchange(0,c,Acquire,Relaxed){Ok(_)=>break Some(BA(&self.b)),Err(b)if b==c=>break None,Err(_)=>std::thread::sleep(std::time::Duration::from_micros(20))}};g(&self.d)}fn bx(&self)->bool{self.b.load(Relaxed)==0}}struct BA<'p>(&'p AtomicUsize);impl Drop for BA<'_>{#[inline(always)]fn drop(&mut self){self.0.store(0,Release);}}
#[inline(always)]pub fn __print_quickly<T:?Sized>(x:&str,d:&T)->bool{if let Some(&o)=e(d){let a=x.strip_prefix("{:.").and_then(|au|au.strip_suffix('}')?.parse().ok());return a.map_or(false,|a|t(|b|bd(b,o,a)));}let i=e(d).or_else(||e(d).map(String::as_str));x=="{}"&&match(g(d),i){(Some(o),_)=>t(|b|{r(b,o<0,o.unsigned_abs()as u64,b'\n');true}),(_,Some(i))=>t(|b|{b.extend_from_slice(i.as_bytes());b.push(b'\n');true}),_=>false}}#[inline(always)]fn t(q:impl FnOnce(&mut Vec<u8>)->bool)->bool{h(|c|{let f=q(&mut c.b);c.k(c.l);f})}#[inline(always)]fn g<T:?Sized>(d:&T)->Option<i128>{macro_rules!try_each{($($int:ty)*)=>{None$(.or(e(d).map(|&o:&$int|o as i128)))*};}try_each!(i32 i64 u32 u64 usize)}#[inline(always)]fn e<T:?Sized,U:?Sized+'static>(d:&T)->Option<&U>{if bl::<T>()==TypeId::of::<U>(){Some(unsafe{transmute_copy::<&T,&U>(&d)})}else if bl::<T>()==TypeId::of::<&U>(){Some(unsafe{*transmute_copy::<&T,& &U>(&d)})}else{None}}#[inline(always)]fn bl<T:?Sized>()->TypeId{trait AI{fn id(&self)->TypeId where Self:'static;}impl<T:?Sized>AI for PhantomData<T>{fn id(&self)->TypeId where Self:'static,{TypeId::of::<T>()}}unsafe{transmute::<&dyn AI,&(dyn AI+'static)>(&PhantomData::<T>)}.id()}
const AE:usize=256;const AV:u64=256;const BE:[AtomicU64;2]=[AtomicU64::new(0),AtomicU64::new(0)];static AM:[[AtomicU64;2];AE]=[BE;AE];static AD:AtomicUsize=AtomicUsize::new(0);static AG:AtomicUsize=AtomicUsize::new(0);fn bu(b:&mut Vec<u8>){let g=AD.load(Acquire);for[f,l]in&AM[AG.load(Relaxed)..g]{let l=l.load(Relaxed);r(b,l>=AV,f.load(Relaxed),l as u8);}AG.store(g,Relaxed);}fn bv(){h(|c|{AG.store(0,Relaxed);AD.store(0,Relaxed);c.k(c.j);});}pub struct Printer<'p>{d:&'p mut dyn Write,m:Option<usize>,b:Vec<u8>}impl<'p>Printer<'p>{pub fn new(d:&'p mut dyn Write)->Self{let s=d as*const dyn Write as*const u8 as usize;let m=h(|c|{(s==c.v).then(||{c.i=Some(bu);c.j.min(AE-1)})});Printer{d,m,b:Vec::new()}}#[inline(always)]pub fn int(&mut self,o:impl M,af:u8)->io::Result<()>{let n:i128=o.try_into().unwrap_or(i128::MAX);let f=match u64::try_from(n.unsigned_abs()){Ok(f)=>f,Err(_)=>return write!(self,"{o}").and_then(|()|self.write_all(&[af]))};match self.m{Some(t)=>{let g=AD.load(Relaxed)%AE;AM[g][0].store(f,Relaxed);AM[g][1].store(u64::from(n<0)*AV+u64::from(af),Relaxed);AD.store(g+1,Release);if g>=t{bv();}Ok(())}None=>{self.aa()?;r(&mut self.b,n<0,f,af);Ok(())}}}pub fn ints(&mut self,w:&[impl M])->io::Result<()>{let(&y,z)=match w.split_last(){Some(ab)=>ab,None=>return self.write_all(b"\n")};for&o in z{self.int(o,b' ')?;}self.int(y,b'\n')}#[inline(always)]fn aa(&mut self)->io::Result<()>{if self.b.len()<N{Ok(())}else{self.flush()}}}impl Write for Printer<'_>{fn write(&mut self,e:&[u8])->io::Result<usize>{if self.m.is_some(){return self.d.write(e);}self.aa()?;self.b.write(&e[..e.len().min(N)])}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{if self.m.is_some(){return self.d.write_fmt(b);}self.aa()?;self.b.write_fmt(b)}fn flush(&mut self)->io::Result<()>{let x=self.d.write_all(&self.b);self.b.clear();x.and_then(|()|self.d.flush())}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}
const N:usize=64*1024;pub struct S{b:Vec<u8>,l:usize,j:usize,v:usize,i:Option<fn(&mut Vec<u8>)>}static AP:U<S>=U::new(S{b:Vec::new(),l:0,j:0,v:0,i:None});extern "C" fn al(){if!cfg!(windows)||AP.bx(){flush();}}#[inline(always)]fn h<R>(g:impl FnOnce(&mut S)->R)->R{n(None,g)}#[inline(always)]fn n<R>(b:Option<Arguments>,g:impl FnOnce(&mut S)->R)->R{if cfg!(windows){f(al);}AP.with(|c|{let i=c.borrow().i;if let Some(i)=i{i(&mut c.borrow_mut().b);}if let Some(b)=b{fmt::write(&mut AW(c),b).expect("a `Display` has failed");}g(&mut c.borrow_mut())})}struct AW<'p>(&'p RefCell<S>);impl fmt::Write for AW<'_>{fn write_str(&mut self,o:&str)->fmt::Result{self.0.borrow_mut().y(o.as_bytes());Ok(())}}impl S{#[inline(always)]fn y(&mut self,e:&[u8]){if self.b.len()+e.len()<=N{self.b.extend_from_slice(e);}else{self.ac(e);}}#[inline(always)]fn k(&mut self,t:usize){if self.b.len()>t{self.ac(b"");}}#[cold]fn ac(&mut self,r:&[u8]){s(io::stdout().write_all(&self.b).and_then(|()|io::stdout().write_all(r)),);self.b.clear();}}fn flush(){h(|c|c.ac(b""));s(io::stdout().flush());}pub fn __print(b:Arguments,m:bool){n(Some(b),|c|{if m{c.b.push(b'\n');}c.k(c.l);});}fn ap(t:usize){h(|c|c.j=t);f(al);let u=std::panic::take_hook();std::panic::set_hook(Box::new(move|d|{flush();u(d);}));}pub struct AH<R>(pub R);impl<R:Read>Read for AH<R>{fn read(&mut self,e:&mut[u8])->io::Result<usize>{h(|c|c.l=c.j);flush();self.0.read(e)}}
const BO:usize=if cfg!(debug_assertions){1<<30}else{256<<20};pub type BP<'p>=&'p dyn Fn(&mut Scanner)->Result<()>;fn i(ad:impl Read,j:&str,e:usize,b:BP)->ExitCode{let mut k=Scanner::new(AH(ad));ap(e);let f=b(&mut k);flush();match f{Ok(())=>ExitCode::SUCCESS,Err(Error::Parse(n))=>{k.reject(format_args!("a number in this or an earlier word ({n})")).report(j)}Err(y)=>y.report(j)}}fn bn(g:impl Fn()->ExitCode+Copy+Send+'static)->ExitCode{match thread::Builder::new().stack_size(BO).spawn(g){Ok(c)=>c.join().unwrap_or(ExitCode::from(101)),Err(_)=>g()}}
pub fn main(b:fn(&mut Scanner)->Result<()>)->ExitCode{bn(move||i(stdin(),"<stdin>",N,&b))}pub fn run(b:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{i(stdin(),"<stdin>",N,&|k|b(k,bi()))}
#[cfg(target_arch="x86_64")]mod avx2{use super::*;use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct W(());#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn cj<T>(g:impl FnOnce()->T)->T{g()}impl W{#[inline(always)]fn ao(self,h:&D)->[__m256i;2]{unsafe{transmute::<D,[__m256i;2]>(*h)}}#[inline(always)]fn c(self,e:&[u8;16])->__m256i{unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(e.as_ptr().cast()))}}}impl H for W{fn detect()->Option<W>{let r=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");r.then_some(W(()))}#[inline(always)]fn run<T>(self,g:impl FnOnce()->T)->T{unsafe{cj(g)}}#[inline(always)]fn compare(self,h:&D,x:Ordering,f:u8)->u64{let f=self.c(&[f;16]);let mut i=[0;8];for(i,a)in i.chunks_exact_mut(4).zip(self.ao(h)){let l=unsafe{_mm256_movemask_epi8(match x{Ordering::Less=>_mm256_cmpgt_epi8(f,a),Ordering::Equal=>_mm256_cmpeq_epi8(a,f),Ordering::Greater=>_mm256_cmpgt_epi8(a,f)})};i.copy_from_slice(&l.to_le_bytes());}u64::from_le_bytes(i)}#[inline(always)]fn members(self,h:&D,t:&[u8;16])->u64{let mut i=0;for a in self.ao(h){let l=unsafe{let aa=_mm256_set1_epi64x(0x8040201008040201u64 as i64);let v=_mm256_and_si256(_mm256_srli_epi16(a,4),_mm256_set1_epi8(7));let m=_mm256_shuffle_epi8(aa,v);let k=_mm256_shuffle_epi8(self.c(t),a);_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(k,m),m))};i=(i>>32)|((l as u64)<<32);}i}#[inline(always)]fn convert(self,s:[P;A])->Option<[G;A]>{unsafe{let mut y=_mm256_setzero_si256();let mut j=[y;A];for(p,(line,ab))in j.iter_mut().zip(s){let n=_mm256_xor_si256(self.c(line),self.c(&ab.expected));y=_mm256_or_si256(y,_mm256_subs_epu8(n,self.c(&ab.leeway)),);let u=_mm256_shuffle_epi8(n,_mm256_loadu_si256(ab.sources.as_ptr().cast()),);let o=_mm256_maddubs_epi16(u,_mm256_set1_epi16((10<<8)+1));*p=_mm256_madd_epi16(o,_mm256_set1_epi32((100<<16)+1));}let mut w=[y;A/2];for(b,j)in w.iter_mut().zip(j.chunks_exact(2)){let z=_mm256_packus_epi32(j[0],j[1]);let d=_mm256_madd_epi16(z,_mm256_set1_epi32((10000<<16)+1));*b=_mm256_permute4x64_epi64(d,0b11011000);}let w=transmute::<[__m256i;A/2],[G;A]>(w);(_mm256_testz_si256(y,y)==1).then_some(w)}}}}
#[cfg(target_arch="x86_64")]pub use self::avx2::W as V;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub use self::neon::AC as V;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type V=Q;#[derive(Clone,Copy,Debug)]pub struct Cpu{q:Option<V>}impl Cpu{pub const PORTABLE:Cpu=Cpu{q:None};pub fn detect()->Cpu{Cpu{q:V::detect()}}#[inline(always)]pub fn run<T>(self,g:impl FnOnce(Cpu)->T)->T{match self.q{Some(q)=>q.run(#[inline(always)]move||g(Cpu{q:Some(q)}),),None=>g(Cpu::PORTABLE)}}#[inline(always)]pub fn compare(self,h:&[u8],x:Ordering,f:u8)->u64{match self.q{Some(q)=>q.compare(m(h),x,f),None=>Q.compare(m(h),x,f)}}}impl<'p>Scanner<'p>{pub fn with_cpu(ad:impl Read+'p,av:Cpu)->Self{let mut ac=Scanner::new(ad);ac.cd(av.q.is_none());ac}pub fn cpu(&self)->Cpu{if self.z(){Cpu::PORTABLE}else{Cpu::detect()}}}
const X:u8=u8::MAX;#[derive(Clone,Copy,Debug)]pub struct Field{j:&'static str,e:u32,v:u32,ak:u32,z:Option<[u8;128]>}impl Field{#[inline]pub fn int(j:&'static str,i:RangeInclusive<u32>)->Field{let(e,v)=i.into_inner();Field{j,e,v,ak:0,z:None}}#[inline]pub fn index(j:&'static str,c:u32)->Field{Field{ak:1,..Field::int(j,1..=c)}}#[inline]pub fn letter(j:&'static str,z:&[u8])->Field{let mut am=[X;128];for(a,ab)in z.iter().zip(0..X){assert!(a.is_ascii_graphic(),"a field's letters must be visible ASCII");am[usize::from(a.to_ascii_lowercase())]=ab;am[usize::from(a.to_ascii_uppercase())]=ab;}Field{z:Some(am),..Field::int(j,0..=u32::MAX)}}#[inline(always)]fn at(&self,f:u8)->Option<u8>{let ab=*self.z.as_ref()?.get(usize::from(f))?;(ab!=X).then_some(ab)}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{use super::*;use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct AC;#[inline(always)]fn v(h:&D,l:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[p,z,m,aa]=transmute::<D,[uint8x16_t;4]>(*h);let af=vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));let i=|e:uint8x16_t|vandq_u8(l(e),af);let j=vpaddq_u8(vpaddq_u8(i(p),i(z)),vpaddq_u8(i(m),i(aa)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(j,j)))}}impl H for AC{fn detect()->Option<AC>{Some(AC)}#[inline(always)]fn run<T>(self,g:impl FnOnce()->T)->T{g()}#[inline(always)]fn compare(self,h:&D,x:Ordering,f:u8)->u64{v(h,|e|unsafe{match x{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8)),Ordering::Equal=>vceqq_u8(e,vdupq_n_u8(f)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8))}})}#[inline(always)]fn members(self,h:&D,t:&[u8;16])->u64{const BM:&[u8;16]=b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";v(h,|e|unsafe{let k=vqtbl1q_u8(vld1q_u8(t.as_ptr()),vandq_u8(e,vdupq_n_u8(15)));vtstq_u8(k,vqtbl1q_u8(vld1q_u8(BM.as_ptr()),vshrq_n_u8::<4>(e)))})}#[inline(always)]fn convert(self,s:[P;A])->Option<[G;A]>{let mut w=[[0;E];A];unsafe{let ae=vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1));let ac=vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1));let ad=vreinterpretq_u32_u64(vdupq_n_u64((10000<<32)+1));let mut y=vdupq_n_u8(0);for(w,(line,ab))in w.iter_mut().zip(s){let n=veorq_u8(vld1q_u8(line.as_ptr()),vld1q_u8(ab.expected.as_ptr()));y=vorrq_u8(y,vqsubq_u8(n,vld1q_u8(ab.leeway.as_ptr())));let j=|r:usize|{let u=vqtbl1q_u8(n,vld1q_u8(ab.sources[r..].as_ptr().cast()));let o=vmulq_u16(vpaddlq_u8(vmulq_u8(u,ae)),ac);vmulq_u32(vpaddlq_u16(o),ad)};vst1q_u32(w.as_mut_ptr(),vpaddq_u32(j(0),j(2)));}(vmaxvq_u8(y)==0).then_some(w)}}}}
#[derive(Clone,Copy,Debug)]pub struct Q;impl H for Q{fn detect()->Option<Q>{None}fn run<T>(self,g:impl FnOnce()->T)->T{g()}#[inline(always)]fn compare(self,h:&D,x:Ordering,f:u8)->u64{match x{Ordering::Less=>b(h,|a|(a as i8)<f as i8),Ordering::Equal=>b(h,|a|a==f),Ordering::Greater=>b(h,|a|a as i8>f as i8)}}#[inline(always)]fn members(self,h:&D,t:&[u8;16])->u64{let e=|m:u8|m.is_ascii()&&(t[usize::from(m%16)]>>(m/16))&1==1;h.iter().rev().fold(0,|i,&f|(i<<1)|u64::from(e(f)))}fn convert(self,s:[P;A])->Option<[G;A]>{let mut w=[[0;E];A];for(n,(line,ab))in w.iter_mut().zip(s){let d=|l:usize|line.get(l).map_or(0,|f|f^ab.expected[l]);if(0..line.len()).any(|l|d(l)>ab.leeway[l]){return None;}let y=|o:u32,&ad:&u8|10*o+u32::from(d(ad.into()));*n=ab.sources.map(|sources|sources.iter().rev().fold(0,y));}Some(w)}}
const AU:usize=64+1+J;const AK:usize=256;const AA:usize=16;const AS:usize=64*AA;const AZ:u32=8;const AY:usize=1<<AZ;pub struct Y<'p,S>{q:S,x:&'p[Field],an:[[G;A];3],ao:Vec<L>,n:[G;AK],al:usize}impl Y<'_,V>{#[inline(never)]pub fn read(&mut self,k:&mut Scanner,af:usize)->(&[G],bool){self.q.run(#[inline(always)]move||self.cb(k,af),)}}impl<'p,S:H>Y<'p,S>{pub fn new(q:S,x:&'p[Field])->Option<Self>{if x.len()>E{return None;}let mut an=[[0;E];3];let mut ay=[b'\n';J];for(g,r)in x.iter().enumerate(){for(n,t)in an.iter_mut().zip([r.e,r.v,r.ak]){n[g]=t;}ay[2*g..][..2].copy_from_slice(b"0 ");}let an=an.map(|n|[n;A]);let ao=vec![L::bb(&ay,x)?;AY];let n=[[0;E];AK];Some(Y{q,x,an,ao,n,al:AS})}#[inline(always)]fn cb(&mut self,k:&mut Scanner,af:usize)->(&[G],bool){let ax=ar(k.ae());let mut au=&k.ae()[ax..];let(c,az)=self.bt(&mut au,af);self.al=AS.min(self.al+c);let aw=az&&!(self.al>=AA&&self.br(au));if az{self.al=if aw{AA}else{self.al-AA};}if!self.bp(c){return(&[],true);}for(g,r)in self.x.iter().enumerate(){if let Some(am)=&r.z{for n in&mut self.n[..c]{n[g]=am[n[g]as usize%am.len()].into();if n[g]==u32::from(X){return(&[],true);}}}}if c>0{k.cg(ax,k.ae().len()-ax-au.len(),c);}(&self.n[..c],aw)}#[inline(always)]fn bt(&mut self,b:&mut&[u8],af:usize)->(usize,bool){let q=self.q;let ao=&self.ao[..AY];let mut c=0;for ag in self.n[..af.min(AK)].chunks_exact_mut(A){if b.len()<AU{break;}let ba:&[u8;AU]=m(b);let(aa,ap)=bj(q,ba);let line=|g:usize|(m(&ba[aa[g]..]),&ao[ap[g]]);match q.convert([line(0),line(1),line(2),line(3)]){Some(w)=>ag.copy_from_slice(&w),None=>return(c,true)}c+=A;*b=&b[aa[A]..];}(c,false)}#[inline(always)]fn bp(&mut self,c:usize)->bool{let[e,v,ak]=self.an;let mut y=[[0;E];A];for ag in self.n[..c].chunks_exact_mut(A){for g in 0..A{for aj in 0..E{let o=ag[g][aj];y[g][aj]|=e[g][aj].saturating_sub(o);y[g][aj]|=o.saturating_sub(v[g][aj]);ag[g][aj]=o.wrapping_sub(ak[g][aj]);}}}y==[[0;E];A]}#[cold]fn br(&mut self,b:&[u8])->bool{let(aa,ap)=bj(Q,b);for g in 0..A{match L::bb(&b[aa[g]..],self.x){Some(ab)=>self.ao[ap[g]]=ab,None=>return false}}true}}#[inline(always)]fn bj(q:impl H,b:&[u8])->([usize;A+1],[usize;A]){const BG:u32=0x9ee23e53;let mut u=q.compare(m(b),Equal,b'\n');let s=q.compare(m(b),Less,b'!');let mut aa=[0;A+1];let mut ap=[0;A];for g in 0..A{let bf=u^u.wrapping_sub(1);let s=(s&bf)>>(aa[g]%64);ap[g]=((s as u32).wrapping_mul(BG)>>(32-AZ))as usize;aa[g+1]=u.trailing_zeros()as usize+1;u&=u.wrapping_sub(1);}(aa,ap)}impl L{fn bb(b:&[u8],x:&[Field])->Option<L>{let line=&b[..=b[..J].iter().position(|&f|f==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let mut expected=[0;J];let mut leeway=[u8::MAX;J];expected[..line.len()].copy_from_slice(line);leeway[..line.len()].fill(0);let mut sources=[[BB;AB];E];let mut l=0;let run=|l:usize,be:bool|{line[l..].iter().take_while(|& &f|aq(f)==be).count()};for(sources,r)in sources.iter_mut().zip(x){let(bc,bd,ah)=match r.z{None=>(b'0',9,AB),Some(_)=>(0,127,1)};l+=run(l,true);let d=Some(run(l,false)).filter(|d|(1..=ah).contains(d))?;for ad in sources[..d].iter_mut().rev(){*ad=l as u8;expected[l]=bc;leeway[l]=bd;l+=1;}}(l+run(l,true)==line.len()).then_some(L{expected,leeway,sources})}}
const BI:usize=2048;const BC:usize=1024;impl Scanner<'_>{#[inline(always)]pub fn field(&mut self,r:&Field)->Result<u32>{if r.z.is_none(){return Ok(self.int(r.j,r.e..=r.v)?-r.ak);}self.ag(1)?;let ab=match*self.w(){[f]=>r.at(f),_=>None};ab.map(u32::from).ok_or_else(||self.reject(r.j))}pub fn letters(&mut self,p:&str,c:usize,r:&Field)->Result<Vec<u8>>{let mut z=Vec::new();while z.len()<c{let a=z.len();self.ag(c-a)?;let w=self.w();z.extend(w.iter().map_while(|&f|r.at(f)));if w.is_empty()||z.len()-a<w.len(){return Err(self.reject(r.j).after(a,c,p));}else if z.len()>c{return Err(self.reject(format_args!("{c} {p} in all")));}}Ok(z)}#[inline]pub fn records<const N:usize>(&mut self,p:&str,c:usize,x:[Field;N],mut d:impl FnMut([u32;N]),)->Result<()>{let mut a=0;let mut s=match self.cpu().q{Some(q)if c>=BI=>Y::new(q,&x),_=>None};let mut o=if s.is_some(){0}else{c};while a<c{if let Some(s)=&mut s{let(b,aw)=s.read(self,c-a-1);for n in b{d(*m(n));}a+=b.len();if aw{o=a+BC;}else if!b.is_empty(){continue;}}let bb=o.clamp(a+1,c);while a<bb{d(self.l(&x).map_err(|y|y.after(a,c,p))?);a+=1;}}Ok(())}#[inline(always)]fn l<const N:usize>(&mut self,x:&[Field;N])->Result<[u32;N]>{let mut l=[0;N];if N>0{l[0]=self.field(&x[0])?;}if N>1{l[1]=self.field(&x[1])?;}if N>2{l[2]=self.field(&x[2])?;}for g in 3..N{l[g]=self.field(&x[g])?;}Ok(l)}}
pub type D=[u8;64];const J:usize=16;const E:usize=4;const AB:usize=8;const A:usize=4;const BB:u8=0x80;pub type G=[u32;E];pub type P<'p>=(&'p[u8;J],&'p L);#[derive(Clone,Copy)]#[repr(align(64))]pub struct L{pub expected:[u8;J],pub leeway:[u8;J],pub sources:[[u8;AB];E]}pub trait H:Copy{fn detect()->Option<Self>;fn run<T>(self,g:impl FnOnce()->T)->T;fn compare(self,h:&D,x:Ordering,f:u8)->u64;fn members(self,h:&D,t:&[u8;16])->u64;fn convert(self,s:[P;A])->Option<[G;A]>;}
use std::{{fmt,io,str,thread},any::{TypeId},cell::{Cell,RefCell},cmp::{Ordering},cmp::Ordering::{Equal,Less},convert::{TryFrom,TryInto},fmt::{Arguments,Display},io::{ErrorKind,Read,Write,stdin},marker::{PhantomData},mem::{transmute,transmute_copy},num::{ParseFloatError,ParseIntError},ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull,RangeInclusive,RangeTo,RangeToInclusive,Sub},process::{ExitCode},str::{FromStr},sync::atomic::{AtomicU64,AtomicUsize},sync::atomic::Ordering::{Acquire,Relaxed,Release}};}}
