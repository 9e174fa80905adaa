// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum fe9efa26.
// Minified, to fit a judge's limit. Read it in boardgame/src/solution/mod.rs.
mod solution{
mod dense{
use super::Pair;
use super::map::{ANY,Map};
use super::sparse::Sparse;
use super::towns::Towns;
const CACHE_BITS:u32=6;
const LOOK_UP_COST:usize=12;
const ROW_COST:usize=1;
type Levels<const W:usize> =Vec<(u16,Towns<W>)>;
struct Roads<'a,const W:usize>{
rows:&'a[Towns<W>],
with_road:Towns<W>,
cache:Vec<[Towns<W>;2]>,
work:usize,
}
impl<const W:usize>Roads<'_,W>{
#[inline(always)]
fn neighbours(&mut self,towns:Towns<W>)->Towns<W>{
const GOLDEN_RATIO:u64=0x9e37_79b9_7f4a_7c15;
self.work+=LOOK_UP_COST;
let towns=towns.and(self.with_road);
if towns.is_empty(){
return towns;
}
let sum=towns.0.iter().fold(0,|sum:u64,&word|sum.wrapping_add(word));
let[key,found]=
&mut self.cache[(sum.wrapping_mul(GOLDEN_RATIO)>>(64-CACHE_BITS))as usize];
if!key.join(towns,|a,b|a^b).is_empty(){
let mut all=Towns::NONE;
for(rows,word)in self.rows.chunks(64).zip(towns.0){
if word!=0&&!self.with_road.without(all).is_empty(){
Towns([word]).for_each(|town|all=all.or(rows[town]));
self.work+=ROW_COST*word.count_ones()as usize;
}
}
*key=towns;
*found=all;
}
*found
}
}
pub struct Dense<'a,const W:usize>{
core:Towns<W>,
border:Towns<W>,
roads:Vec<Roads<'a,W>>,
halves:[Levels<W>;2],
before:Levels<W>,
raised:Vec<(u16,usize)>,
}
impl<'a,const W:usize>Dense<'a,W>{
#[inline(always)]
pub fn new(map:&'a Map<W>,core:Towns<W>,sparse:&Sparse,by_town:&[Pair])->Self{
let mut roads=Vec::new();
for rows in&map.neighbours{
let mut with_road=Towns::NONE;
core.for_each(|town|with_road=with_road.or(rows[town]));
let cache=vec![[Towns::NONE;2];if core.is_empty(){0}else{1<<CACHE_BITS}];
roads.push(Roads{rows,with_road:with_road.and(core),cache,work:0});
}
let mut border=Towns::NONE;
let mut halves=[Vec::new(),Vec::new()];
sparse.towns().iter().for_each(|&town|border.insert(town));
for(half,levels)in halves.iter_mut().enumerate(){
core.for_each(|town|place(levels,by_town[town][half],town));
}
Dense{
core,
border:border.and(core),
roads,
halves,
before:Vec::new(),
raised:Vec::new(),
}
}
pub fn take_work(&mut self)->usize{
self.roads.iter_mut().map(|roads|std::mem::take(&mut roads.work)).sum::<usize>()*W/8
}
#[inline(always)]
pub fn play(&mut self,cards:[u8;2]){
for(levels,card)in self.halves.iter_mut().zip(cards){
std::mem::swap(levels,&mut self.before);
levels.clear();
let mut unplaced=self.core;
'card:for&(score,towns)in&self.before{
for(colour,new_score)in[(card.into(),score+1),(ANY,score)]{
let placed=self.roads[colour].neighbours(towns).and(unplaced);
match levels.last_mut(){
_ if placed.is_empty()=>continue,
Some((last,towns))if*last==new_score=>*towns=towns.or(placed),
_=>levels.push((new_score,placed)),
}
unplaced=unplaced.without(placed);
if unplaced.is_empty(){
break 'card;
}
}
}
}
}
#[inline(always)]
pub fn merge_border(&mut self,sparse:&mut Sparse){
let(border,raised)=(self.border,&mut self.raised);
for(half,levels)in self.halves.iter_mut().enumerate(){
for&(score,towns)in levels.iter().filter(|level|!level.1.and(border).is_empty()){
towns.and(border).for_each(|town|{
let other=sparse.score(town,half);
if*other>score{
raised.push((*other,town));
}
*other=score.max(*other);
});
}
raised.drain(..).for_each(|(score,town)|place(levels,score,town));
}
}
pub fn write_scores(&self,by_town:&mut[Pair]){
for(half,levels)in self.halves.iter().enumerate(){
for&(score,towns)in levels.iter().rev(){
towns.for_each(|town|by_town[town][half]=score);
}
}
}
}
fn place<const W:usize>(levels:&mut Levels<W>,score:u16,town:usize){
let index=levels.partition_point(|level|level.0>score);
if levels.get(index).map(|level|level.0)!=Some(score){
levels.insert(index,(score,Towns::NONE));
}
levels[index].1.insert(town);
}
#[allow(unused_imports)]use crate::__bundled::*;
}
pub(crate)mod input{
use common_io::{Field,Result,Scanner};
pub const COLOURS:&[u8]=b"RGB";
pub const CARD_LIMIT:usize=10_000;
pub const TOWN_LIMIT:usize=5_000;
pub struct Header{
pub cards:Vec<u8>,
pub towns:usize,
pub roads:usize,
}
#[derive(Clone,Copy)]
pub struct Road{
pub ends:[u16;2],
pub colour:u8,
}
impl Header{
pub fn read(input:&mut Scanner)->Result<Header>{
let count=input.int("a number of cards",1..=CARD_LIMIT)?;
Ok(Header{
cards:input.letters("cards",count,&colour_field())?,
towns:input.int("a number of towns",1..=TOWN_LIMIT)?,
roads:input.int("a number of roads",0..=100_000)?,
})
}
pub fn read_roads(&self,input:&mut Scanner,mut take:impl FnMut(Road))->Result<()>{
let town=Field::index("a town",self.towns as u32);
input.records("roads",self.roads,[town,town,colour_field()],move|[a,b,colour]|{
take(Road{ends:[a as u16,b as u16],colour:colour as u8});
})
}
}
pub fn colour_field()->Field{
Field::letter("a colour (R, G or B)",COLOURS)
}
#[allow(unused_imports)]use crate::__bundled::*;
}
mod map{
use super::input::{Header,Road};
use super::towns::Towns;
use common_io::{Result,Scanner};
pub const ANY:usize=3;
pub struct Map<const W:usize>{
pub neighbours:[Vec<Towns<W>>;ANY+1],
pub order:Vec<usize>,
pub in_reach:Towns<W>,
}
impl<const W:usize>Map<W>{
pub fn read(header:&Header,input:&mut Scanner)->Result<Self>{
let mut neighbours=[();ANY+1].map(|()|vec![Towns::NONE;header.towns]);
header.read_roads(input,|Road{ends,colour}|{
let[a,b]=ends.map(usize::from);
let rows=&mut neighbours[usize::from(colour)];
rows[a].insert(b);
rows[b].insert(a);
})?;
let[red,green,blue,any]=&mut neighbours;
for(town,any)in any.iter_mut().enumerate(){
*any=red[town].or(green[town]).or(blue[town]);
}
let mut order=vec![0];
let mut in_reach=Towns::NONE;
let mut done=0;
in_reach.insert(0);
while let Some(&town)=order.get(done){
any[town].without(in_reach).for_each(|next|order.push(next));
in_reach=in_reach.or(any[town]);
done+=1;
}
Ok(Map{neighbours,order,in_reach})
}
#[inline(always)]
pub fn peel(&self,core:Towns<W>)->Towns<W>{
let any=&self.neighbours[ANY];
let mut degrees=vec![usize::MAX;any.len()];
core.for_each(|town|degrees[town]=any[town].and(core).len());
let too_few=degrees.iter().min().map_or(0,|&fewest|fewest+fewest/2);
let mut leaving:Vec<usize> =
(0..any.len()).filter(|&town|degrees[town]<=too_few).collect();
let mut gone=Towns::NONE;
while let Some(town)=leaving.pop(){
gone.insert(town);
any[town].and(core).without(gone).for_each(|next|{
degrees[next]-=1;
if degrees[next]==too_few{
leaving.push(next);
}
});
}
core.without(gone)
}
}
#[allow(unused_imports)]use crate::__bundled::*;
}
mod sparse{
use super::map::{ANY,Map};
use super::towns::Towns;
use super::{MOST_IN_A_HALF,Pair};
const BLOCK:usize=8;
const QUARTERS:u16=4;
const NO_ROAD:u16=!0b111;
type Vector=[u16;2*BLOCK];
const TILES:usize=4;
#[derive(Clone)]
struct Group{
block:u16,
from:[u16;TILES],
lacking:[Vector;TILES],
}
pub struct Sparse{
towns:Vec<usize>,
places:Vec<usize>,
groups:Vec<Group>,
scores:Vec<u16>,
sent:Vec<Pair>,
}
#[inline(always)]
fn outside<const W:usize>(map:&Map<W>,core:Towns<W>,colour:usize,town:usize)->Towns<W>{
map.neighbours[colour][town].without(if core.contains(town){core}else{Towns::NONE})
}
pub fn blocks<const W:usize>(map:&Map<W>,core:Towns<W>)->(Vec<usize>,Vec<Towns<W>>){
let mut outer=map.in_reach.without(core);
outer.for_each(|town|outer=outer.or(map.neighbours[ANY][town]));
let towns:Vec<usize> =
map.order.iter().copied().filter(|&town|outer.contains(town)).collect();
let neighbours=|block:&[usize]|{
block.iter().fold(Towns::NONE,|all,&town|all.or(outside(map,core,ANY,town)))
};
let neighbours=towns.chunks(BLOCK).map(neighbours).collect();
(towns,neighbours)
}
impl Sparse{
pub fn new<const W:usize>(map:&Map<W>,core:Towns<W>,by_town:&[Pair])->Self{
assert!(usize::from(QUARTERS)*(MOST_IN_A_HALF+1)<=usize::from(NO_ROAD));
let(towns,neighbours)=blocks(map,core);
let mut places=vec![0;by_town.len()];
let mut scores=vec![0;2*BLOCK*neighbours.len()];
for(place,&town)in towns.iter().enumerate(){
places[town]=place;
scores[2*place..][..2].copy_from_slice(&by_town[town]);
}
let mut groups=Vec::new();
let mut tile_of=vec![0;by_town.len()];
for(block,(members,neighbours))in(0..).zip(towns.chunks(BLOCK).zip(neighbours)){
let mut tile=TILES*groups.len();
let empty=Group{block,from:[0;TILES],lacking:[[u16::MAX;2*BLOCK];TILES]};
groups.resize((tile+neighbours.len()+TILES-1)/TILES,empty);
neighbours.for_each(|from|{
groups[tile/TILES].from[tile%TILES]=places[from]as u16;
tile_of[from]=tile;
tile+=1;
});
for(index,&town)in members.iter().enumerate(){
for colour in 0..ANY{
outside(map,core,colour,town).for_each(|from|{
let lacking=
&mut groups[tile_of[from]/TILES].lacking[tile_of[from]%TILES];
let pair=&mut lacking[2*index..][..2];
pair.fill(pair[0]&!(NO_ROAD|(1<<colour)));
});
}
}
}
Sparse{towns,places,groups,sent:vec![[0;2];scores.len()/2],scores}
}
pub fn tiles(&self)->usize{
TILES*self.groups.len()
}
pub fn towns(&self)->&[usize]{
&self.towns
}
#[inline(always)]
pub fn score(&mut self,town:usize,half:usize)->&mut u16{
&mut self.scores[2*self.places[town]+half]
}
#[inline(always)]
#[allow(clippy::needless_range_loop)]
pub fn play(&mut self,cards:[u8;2]){
let sent=&mut self.sent[..];
for(pair_sent,pair)in sent.iter_mut().zip(self.scores.chunks_exact(2)){
*pair_sent=[QUARTERS*(pair[0]+1),QUARTERS*(pair[1]+1)];
}
self.scores.fill(0);
let wanted:Vector=std::array::from_fn(|i|NO_ROAD|(1<<cards[i%2]));
let scores=&mut self.scores[..];
for group in&self.groups{
let mut arriving=[[0;2*BLOCK];TILES];
for tile in 0..TILES{
let pair_sent=sent[usize::from(group.from[tile])];
arriving[tile]
.chunks_exact_mut(2)
.for_each(|pair|pair.copy_from_slice(&pair_sent));
}
let scores=&mut scores[2*BLOCK*usize::from(group.block)..][..2*BLOCK];
let mut best:Vector=[0;2*BLOCK];
best.copy_from_slice(scores);
for i in 0..2*BLOCK{
let mut most=0;
for tile in 0..TILES{
most=arriving[tile][i]
.saturating_sub(group.lacking[tile][i]&wanted[i])
.max(most);
}
best[i]=best[i].max(most/QUARTERS);
}
scores.copy_from_slice(&best);
}
}
}
#[allow(unused_imports)]use crate::__bundled::*;
}
mod towns{
#[derive(Clone,Copy)]
#[repr(align(32))]
pub struct Towns<const W:usize>(pub[u64;W]);
impl<const W:usize>Towns<W>{
pub const NONE:Self=Towns([0;W]);
#[inline(always)]
pub fn insert(&mut self,town:usize){
self.0[town/64]|=1<<(town%64);
}
#[inline(always)]
pub fn contains(&self,town:usize)->bool{
(self.0[town/64]>>(town%64))&1==1
}
#[inline(always)]
pub fn is_empty(self)->bool{
self.0.iter().fold(0,|any,word|any|word)==0
}
#[inline(always)]
pub fn len(self)->usize{
self.0.iter().map(|word|word.count_ones()as usize).sum()
}
#[inline(always)]
pub fn for_each(self,mut visit:impl FnMut(usize)){
for(index,mut word)in self.0.iter().copied().enumerate(){
while word!=0{
visit(64*index+word.trailing_zeros()as usize);
word&=word-1;
}
}
}
#[inline(always)]
pub fn and(self,other:Self)->Self{
self.join(other,|a,b|a&b)
}
#[inline(always)]
pub fn or(self,other:Self)->Self{
self.join(other,|a,b|a|b)
}
#[inline(always)]
pub fn without(self,other:Self)->Self{
self.join(other,|a,b|a&!b)
}
#[inline(always)]
pub fn join(mut self,other:Self,on_words:impl Fn(u64,u64)->u64)->Self{
for i in 0..W{
self.0[i]=on_words(self.0[i],other.0[i]);
}
self
}
}
#[allow(unused_imports)]use crate::__bundled::*;
}
use self::input::{CARD_LIMIT,Header,TOWN_LIMIT};
use self::map::{ANY,Map};
use self::{dense::Dense,sparse::Sparse,towns::Towns};
use common_io::{Result,Scanner};
use std::io::Write;
pub(crate)const POINTS:u32=10;
const HEAD_START:u16=CARD_LIMIT as u16;
const MOST_IN_A_HALF:usize=HEAD_START as usize+CARD_LIMIT/2+1;
const FEW_WORDS:usize=8;
const MANY_WORDS:usize=(TOWN_LIMIT+255)/256*4;
const TURNS_PER_REVIEW:usize=8;
const CHEAP:usize=300;
type Pair=[u16;2];
pub fn solve(input:&mut Scanner,output:&mut dyn Write)->Result<()>{
let header=Header::read(input)?;
let matches=match header.towns<=64*FEW_WORDS{
true=>read_and_play::<FEW_WORDS>(&header,input)?,
false=>read_and_play::<MANY_WORDS>(&header,input)?,
};
Ok(writeln!(output,"{}",POINTS*u32::from(matches))?)
}
fn read_and_play<const W:usize>(header:&Header,input:&mut Scanner)->Result<u16>{
let map=Map::<W>::read(header,input)?;
if map.neighbours[ANY][0].is_empty(){
return Ok(0);
}
Ok(input.cpu().run(
#[inline(always)]
|_|most_matches(&map,&header.cards),
))
}
#[inline(always)]
fn most_matches<const W:usize>(map:&Map<W>,cards:&[u8])->u16{
let mut scores:Vec<Pair> =vec![[0,0];map.neighbours[ANY].len()];
let(odd,cards)=cards.split_at(cards.len()%2);
if let[card]=*odd{
map.neighbours[ANY][0].for_each(|town|scores[town][0]=HEAD_START);
map.neighbours[usize::from(card)][0].for_each(|town|scores[town][0]+=1);
}else{
scores[0][0]=HEAD_START;
}
let turns:Vec<[u8;2]> =
(0..cards.len()/2).map(|i|[cards[i],cards[cards.len()-1-i]]).collect();
let mut core=map.in_reach;
let mut turns=turns.chunks(TURNS_PER_REVIEW);
while let Some(smaller)=play_until_too_costly(map,core,&mut turns,&mut scores){
core=smaller;
}
scores.iter().map(|[first,last]|first+last).fold(0,u16::max)-HEAD_START
}
#[inline(always)]
fn play_until_too_costly<const W:usize>(
map:&Map<W>,
core:Towns<W>,
turns:&mut std::slice::Chunks<[u8;2]>,
scores:&mut[Pair],
)->Option<Towns<W>>{
let mut sparse=Sparse::new(map,core,scores);
let mut dense=Dense::new(map,core,&sparse,scores);
let mut next:Option<(Towns<W>,usize)> =None;
let mut is_too_costly=false;
for turns in turns{
for&cards in turns{
sparse.play(cards);
dense.play(cards);
dense.merge_border(&mut sparse);
}
let work=dense.take_work()/TURNS_PER_REVIEW;
if work>CHEAP&&next.is_none(){
let smaller=map.peel(core);
let tiles:usize=sparse::blocks(map,smaller).1.iter().map(|block|block.len()).sum();
let factor=if smaller.is_empty(){1}else{2};
next=Some((smaller,CHEAP+factor*tiles.saturating_sub(sparse.tiles())));
}
is_too_costly=next.map_or(false,|(_,limit)|work>limit);
if is_too_costly{
break;
}
}
for town in sparse.towns().to_vec(){
scores[town]=[*sparse.score(town,0),*sparse.score(town,1)];
}
dense.write_scores(scores);
next.filter(|_|is_too_costly).map(|(smaller,_)|smaller)
}
#[allow(unused_imports)]use crate::__bundled::*;
}
fn main()->std::process::ExitCode{
common_io::run(solution::solve)
}

// The scanner, minified. Read it in common-io/src of this workspace.
#[allow(unused_imports)] use crate::__bundled::*;
#[macro_export]macro_rules!__our_print{($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),false);}};}#[macro_export]macro_rules!__our_println{()=>{$crate::__print(::std::format_args!(""),true)};($format:literal,$name:ident=$($all:tt)*)=>{{$crate::__print(::std::format_args!($format,$name=$($all)*),true);}};($format:literal,$value:expr$(,)?)=>{{match&$value{value=>if!$crate::__print_quickly($format,value){$crate::__print(::std::format_args!($format,*value),true)}};}};($($all:tt)*)=>{{$crate::__print(::std::format_args!($($all)*),true);}};}
#[allow(dead_code,unused_imports,unused_macro_rules,unreachable_pub,unsafe_code)]mod __bundled{pub use crate::__bundled::{all::{__print,__print_quickly}};pub mod common_io{pub use crate::__bundled::all::{Cpu,Error,Fault,Field,Printer,Readable,Result,Scanner,__print,__print_quickly,joined,main,run};pub use crate::{__our_print as print,__our_println as println};}mod all{
pub type Result<T>=std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),Parse(String)}#[derive(Debug)]pub struct Fault{pub line:u64,pub column:u64,pub message:String}impl fmt::Display for Fault{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{write!(j,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.p()?.line)}pub fn column(&self)->Option<u64>{Some(self.p()?.column)}fn p(&self)->Option<&Fault>{match self{Error::Invalid(p)|Error::Ended(p)=>Some(p),_=>None}}pub fn quote(v:&[u8])->String{let b=String::from_utf8_lossy(v);let e:String=b.chars().take(24).collect();let q=if e.len()<b.len(){"..."}else{""};format!("{e:?}{q}")}pub fn report(self,ac:&str)->ExitCode{let message=match&self{Error::Write(i)if i.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)|Error::Parse(_)=>format!("{ac}: {self}"),_=>format!("{ac}:{self}")};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,a:usize,c:usize,o:&str)->Error{if let Error::Ended(p)=&mut self{let g=c.saturating_sub(a);p.message+=&format!("; {g} of {c} {o} missing");}self}}impl fmt::Display for Error{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(p)|Error::Ended(p)=>write!(j,"{p}"),Error::Read(i)=>write!(j,"cannot read: {i}"),Error::Write(i)=>write!(j,"I/O error: {i}"),Error::Parse(i)=>j.write_str(i)}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(i:io::Error)->Error{Error::Write(i)}}impl From<ParseIntError>for Error{fn from(i:ParseIntError)->Error{Error::Parse(i.to_string())}}impl From<ParseFloatError>for Error{fn from(i:ParseFloatError)->Error{Error::Parse(i.to_string())}}
const B:usize=64;#[inline(always)]fn m<T,const N:usize>(h:&[T])->&[T;N]{h[..N].try_into().unwrap()}#[inline(always)]fn b<const N:usize>(e:&[u8;N],l:impl Fn(u8)->bool)->u64{const BF:u64=0x0102040810204080;let mut c=[[0;8];8];for g in 0..N{c[g/8][g%8]=u8::from(l(e[g]));}let d=|a|(u64::from_le_bytes(a).wrapping_mul(BF)>>56)as u8;u64::from_le_bytes(c.map(d))}
static BN:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AO:RangeInclusive<f64>=f64::MIN..=f64::MAX;impl K<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AO}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,j:&str,n:impl K<f64>)->Result<f64>{let n=n.inclusive();let d=self.ai(Z)?;let q=||self.aa().filter(|i:&f64|i.is_finite());match self.cc(d).or_else(q){Some(i)if n.contains(&i)=>Ok(i),_=>Err(self.ci(j,n))}}#[inline(always)]fn cc(&self,d:usize)->Option<f64>{let l:&[u8;32]=self.bf();let p=self.ba()[0]==b'-';let d=d.wrapping_sub(p.into());let e=m(&l[16..]);let a=(o(e,b'.')as u16).leading_zeros()as usize;let f=match d{1..=15 if a>=d=>t(e,d)?as i64 as f64,2..=16 if a<d=>{let r=t(m(&l[15-a..]),d-1-a)?;let b=BN[a];(r as i64 as f64*b+t(e,a)?as i64 as f64)/b}_=>return None};Some(f64::from_bits(f.to_bits()|(u64::from(p)<<63)))}#[cold]fn ci(&self,j:&str,n:RangeInclusive<f64>)->Error{if n==AO{return self.reject(j);}let c=|s:&f64|format!("{s:?}").trim_end_matches(".0").to_owned();self.ax(j,c(n.start())..=c(n.end()))}}
const Z:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,j:&str,n:impl K<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let n=n.inclusive();let d=self.ai(Z)?;let i=match self.cd(d,T::try_from(-1).is_ok()){Some(i)=>T::try_from(i.into()).ok(),None=>self.by()};match i{Some(i)if n.contains(&i)=>Ok(i),_=>Err(self.ax(j,n))}}#[inline(always)]fn cd(&self,d:usize,o:bool)->Option<i64>{let l:&[u8;32]=self.bf();let p=o&&self.ba()[0]==b'-';let e=m(&l[16..]);let f=match d.wrapping_sub(p.into()){c@1..=16=>t(e,c)?as i64,c@17..=19=>{let u=t(m(l),c-16)?;i64::try_from(u*10u64.pow(16)+t(e,16)?).ok()?}_=>return None};let a=-i64::from(p);Some((f^a)-a)}#[cold]fn by<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.aa().map_or_else(||self.aa(),|i:i128|T::try_from(i).ok())}#[inline(never)]fn aa<T:FromStr>(&self)->Option<T>{let b=str::from_utf8(self.v()).ok()?;b.parse().ok().filter(|_|b.len()<=Z)}#[cold]#[inline(never)]fn ax<T:Display>(&self,j:&str,n:RangeInclusive<T>)->Error{self.reject(format_args!("{j} from {} to {}",n.start(),n.end()))}}
impl Scanner<'_>{#[inline]pub fn line(&mut self,j:&str,s:usize)->Result<&[u8]>{match self.be(s)?{Some(d)if d<=s=>Ok(&self.v()[..d]),Some(_)=>Err(self.ag(j,s)),None=>Err(self.reject(j))}}#[inline]pub fn next_line(&mut self)->Result<Option<&str>>{match self.be(O)?{Some(d)if d>O=>Err(self.ag("a line",O)),Some(d)=>Ok(Some(&self.k("a line",d)?[..d])),None=>Ok(None)}}}
const BL:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,j:&str,c:usize,n:impl K<T>)->Result<Vec<T>>where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let n=n.inclusive();self.af("numbers",c,|k|k.int(j,n.clone()))}#[inline(always)]fn af<T>(&mut self,o:&str,c:usize,ag:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T>>{let e=c.saturating_mul(std::mem::size_of::<T>())<=BL;let mut b=Vec::with_capacity(if e{c}else{0});for a in 0..c{match ag(self){Ok(d)=>b.push(d),Err(x)=>return Err(x.after(a,c,o))}}Ok(b)}}
#[derive(Clone,Copy)]pub struct E{pub line:u64,pub column:u64,h:bool}impl E{fn bj(line:u64)->E{E{line,column:1,h:false}}pub fn after(self,b:&[u8],a:usize)->E{if b.is_empty(){return self;}let h=b.ends_with(b"\r");let q=b[0]==b'\n'&&!self.h;let p=bu(&b[a.min(b.len()).saturating_sub(1)..]);let t=u64::from(q)+p+u64::from(h);let column=if t==0&&b[0]!=b'\n'{self.column+ak(b)}else{1+b.rsplit(|&f|am(f)).next().map_or(0,ak)};E{line:self.line+t,column,h}}}fn bu(b:&[u8])->u64{const I:usize=64;let m=|d:u8,f:u8|u8::from((d==b'\r')|(f==b'\n'));let mut n=0;for(d,e)in b.chunks(255*I).zip(b[1..].chunks(255*I)){let mut j=[0;I];for(d,e)in d.chunks_exact(I).zip(e.chunks_exact(I)){for k in 0..I{j[k]+=m(d[k],e[k]);}}for g in e.len()/I*I..e.len(){j[g%I]+=m(d[g],e[g]);}n+=j.iter().map(|&c|u64::from(c)).sum::<u64>();}n}fn ak(b:&[u8])->u64{if b.is_ascii(){return b.len()as u64;}let o=b.iter().filter(|&f|(0x80..0xc0).contains(f)).count();let l=b.windows(3).filter(|&s|s=="\u{feff}".as_bytes()).count();(b.len()-o-l)as u64}
pub trait K<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>K<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:M>K<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let e=match self.start_bound(){Bound::Included(&e)=>e,_=>T::MIN};match self.end_bound(){Bound::Included(&u)=>e..=u,Bound::Excluded(&g)if g>T::MIN=>e..=g-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>e..=T::MAX}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);
const AQ:usize=32*1024;const BJ:u64=48;const C:usize=32;pub struct Scanner<'o>{ac:Box<dyn Read+'o>,bi:u64,ab:bool,e:Vec<u8>,k:usize,g:usize,b:usize,h:usize,z:u64,t:u64,al:Cell<usize>,ao:usize,ak:E,bd:usize,aw:bool,ah:bool}impl<'o>Scanner<'o>{pub fn new(ac:impl Read+'o)->Self{Scanner{ac:Box::new(ac),bi:0,ab:false,e:vec![0;C+AQ+C],k:C,g:C,b:C,h:0,z:0,t:0,al:Cell::new(0),ao:C,ak:E::bj(1),bd:0,aw:false,ah:false}}#[inline(always)]fn ai(&mut self,s:usize)->Result<usize>{if self.t==0{self.bx();if self.t==0{self.bn(s)?;return Ok(self.g-self.k);}}self.k=self.h+self.z.trailing_zeros()as usize;self.g=self.h+self.t.trailing_zeros()as usize;self.z&=self.z-1;self.t&=self.t-1;Ok(self.g-self.k)}#[inline(always)]fn bx(&mut self){let(r,u)=au(self.ad(),self.ab);let bk=(r<<1)|1;self.h=self.g;self.z=!r&bk&u;self.t=r&!bk&u;}fn bn(&mut self,s:usize)->Result<()>{loop{let ax=self.is_drained();self.aj(self.al.get());if!ax||!self.an()?{break;}}let af=s.max(100).saturating_add(1);loop{self.g+=bl(self.ad());let(r,u)=au(self.ad(),self.ab);self.g+=(r|!u).trailing_zeros()as usize;let bp=r&u!=0||self.g-self.k>=af;if bp||(u==0&&!self.an()?){self.bg(af);return Ok(());}}}fn be(&mut self,s:usize)->Result<Option<usize>>{if self.aw||self.g>C{self.bw()?;}else if self.az()?==3&&self.ad().starts_with("\u{feff}".as_bytes()){self.aj(C+3);}self.aw=true;let af=s.saturating_add(2);loop{self.g+=bh(self.ad());if self.g<self.b||self.g-self.k>=af||!self.an()?{break;}}self.bg(af);let d=self.g-self.k-usize::from(self.v().ends_with(&[R]));if d==0&&self.g==self.b{self.aj(self.g);return Ok(None);}Ok(Some(d))}#[inline]fn bg(&mut self,af:usize){let d=af.min(self.g-self.k);self.g=self.k+d;if d>8*B{self.av(self.k);self.bd=d;}}fn bw(&mut self)->Result<()>{loop{self.aj(self.g);let w=self.az()?;self.g+=w;if self.v()==b"\r"&&self.az()?==1&&self.ad()[0]==b'\n'{self.g+=1;}if w==0||am(self.e[self.k]){self.aj(self.g);return Ok(());}}}#[inline]fn az(&mut self)->Result<usize>{loop{match bc(self.ad(),self.ab){Some(w)=>return Ok(w),None=>self.an()?};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.z==0&&self.is_drained(){if!self.an()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut l=self.g.max(self.al.get());loop{let(r,u)=au(&self.e[l..self.b],self.ab);l+=(r&u).trailing_ones()as usize;if!r&u!=0||u==0{self.al.set(l);return u==0;}}}#[cold]fn an(&mut self)->Result<bool>{if self.ab{return Ok(false);}let ap=self.k-C;if ap>0{self.av(self.k);self.ao=C;self.aw=true;self.e.copy_within(self.k..self.b,C);self.al.set(self.al.get().saturating_sub(ap));self.k-=ap;self.g-=ap;self.b-=ap;}if self.b+C==self.e.len(){self.e.resize(2*self.b,0);}self.bi+=1;if self.bi==BJ{self.e.resize(self.e.len()+7*AQ,0);}let bq=self.e.len()-C;let q=&mut self.e[self.b..bq];match self.ac.read(q){Ok(0)=>self.ab=true,Ok(c)=>self.b+=c.min(q.len()),Err(i)if i.kind()==ErrorKind::Interrupted=>{}Err(i)=>return Err(Error::Read(i))}Ok(true)}#[inline(always)]fn aj(&mut self,aa:usize){self.k=aa;self.g=aa;self.z=0;self.t=0;}#[inline(always)]fn v(&self)->&[u8]{self.ar(self.k..self.g)}#[inline(always)]fn bf(&self)->&[u8;C]{m(self.ar(self.g-C..self.g))}#[inline(always)]fn ba(&self)->&[u8;C]{m(self.ar(self.k..self.k+C))}#[inline(always)]fn ar(&self,n:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.e[n];}unsafe{self.e.get_unchecked(n)}}#[inline(always)]fn ad(&self)->&[u8]{self.ar(self.g..self.b)}fn av(&mut self,bb:usize){self.ak=self.ay(bb);self.ao=bb;self.bd=0;}fn ay(&self,aa:usize)->E{self.ak.after(&self.e[self.ao..aa],self.bd)}#[cold]pub fn reject(&self,expected:impl Display)->Error{self.ca(aq(self.v()),&expected)}fn ca(&self,bo:usize,expected:&dyn Display)->Error{let E{line,column,..}=self.ay(self.k+bo);let p=|bm:&str|Fault{line,column,message:format!("expected {expected}, found {bm}")};match&self.v()[bo..]{[]if self.g==self.b=>Error::Ended(p("the end of the input")),[]=>Error::Invalid(p("an empty line")),v=>Error::Invalid(p(&Error::quote(v)))}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{let E{line,column,..}=self.ay(self.k);write!(j,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}
impl Scanner<'_>{fn cf(&mut self,a:usize,d:usize){assert!(d<=self.ad()[a..].len());self.aj(self.g+a);self.g+=d;}fn ce(&mut self,a:usize,d:usize,c:usize){self.av(self.g+a);self.cf(a+d-1,0);self.ak=E::bj(self.ak.line+c as u64-1);self.ao=self.g;}fn cb(&mut self,ah:bool){self.ah=ah;}fn ah(&self)->bool{self.ah}}
const R:u8=0x1a;#[inline(always)]fn ao(f:u8)->bool{matches!(f,b' '|b'\t'..=b'\r')}#[inline(always)]fn am(f:u8)->bool{matches!(f,b'\n'|b'\r')}#[inline(always)]fn aq(b:&[u8])->usize{b.iter().take_while(|& &f|ao(f)).count()}#[inline]fn bc(b:&[u8],g:bool)->Option<usize>{match*b{[]|[R|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!g=>None,[R]=>Some(1),[R,f,..]|[f,..]if ao(f)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0)}}#[inline(always)]fn au(b:&[u8],g:bool)->(u64,u64){if b.len()>=B{if let(r,true)=a(m(b)){return(r,!0);}}cg(b,g)}fn cg(b:&[u8],g:bool)->(u64,u64){let mut j=[0;B];let d=b.len().min(B);let h=if d<B{j[..d].copy_from_slice(b);&j}else{m(b)};let e=|f|o(h,f);let k=e(0xe3)&((e(0x80)>>1)|(1<<d.saturating_sub(1)));let mut i=k|e(R)|e(0xc2)|e(0xe2)|e(0xef);let mut r=a(h).0;while i!=0{let l=i.trailing_zeros()as usize;match bc(&b[l..],g){Some(w)if l+w<=B=>r|=((1<<w)-1)<<l,_=>return(r,(1<<l)-1)}i&=i-1;}(r,if d<B{(1<<d)-1}else{!0})}#[inline(always)]fn bl(b:&[u8])->usize{let n=|h:& &[u8]|{h.iter().fold(0,|bm,&f|bm|u8::from(f as i8<=32))==0};B*b.chunks_exact(B).take_while(n).count()}#[inline(always)]fn bh(b:&[u8])->usize{let mut d=0;for h in b.chunks_exact(B).map(m::<u8,B>){if h.iter().fold(u8::MAX,|p,&f|p.min(f))<=b'\r'{let t=o(h,b'\n')|o(h,b'\r');if t!=0{return d+t.trailing_zeros()as usize;}}d+=B;}d+b[d..].iter().take_while(|& &f|!am(f)).count()}
const BK:usize=10000000;pub trait Readable:Sized{fn read_from(k:&mut Scanner)->Result<Self>;#[inline]fn list_from(k:&mut Scanner,c:usize)->Result<Vec<Self>>{k.af("items",c,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,c:usize)->Result<Vec<T>>{T::list_from(self,c)}pub fn table<T:Readable>(&mut self,e:usize,w:usize)->Result<Vec<Vec<T>>>{if w==0&&e>BK{return Err(self.reject(format_args!("at most {BK} rows of width 0")));}self.af("rows",e,|k|T::list_from(k,w))}}impl<T:M>Readable for T{#[inline(always)]fn read_from(k:&mut Scanner)->Result<T>{k.int("a whole number",..)}#[inline]fn list_from(k:&mut Scanner,c:usize)->Result<Vec<T>>{k.ints("a whole number",c,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:k=>k.float("a number",..),char:k=>k.char("a word"),String:k=>k.string("a word",O),Vec<u8>:k=>Ok(k.word("a word",O,|_|true)?.to_vec()),Vec<char>:k=>Ok(k.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(k:&mut Scanner)->Result<Self>{let mut h=[();N].map(|()|None);for d in&mut h{*d=Some(T::read_from(k)?);}Ok(h.map(|d|d.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(k:&mut Scanner)->Result<Self>{Ok(($first::read_from(k)?,$($other::read_from(k)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);
#[cfg(not(target_arch="x86_64"))]pub use self::portable::{a,t,o};#[cfg(target_arch="x86_64")]pub use self::sse2::{a,t,o};
#[cfg(any(test,not(target_arch="x86_64")))]mod portable{use super::*;#[inline]pub fn a(h:&[u8;B])->(u64,bool){let g=|f:u8|(f==b' ')|(b'\t'..=b'\r').contains(&f);let p=|j:bool,&f:&u8|j&(g(f)|(f as i8>32));(b(h,g),h.iter().fold(true,p))}#[inline]pub fn o<const N:usize>(e:&[u8;N],aa:u8)->u64{b(e,|f|f==aa)}#[inline]pub fn t(e:&[u8;16],c:usize)->Option<u64>{let u=d(m(e),c.saturating_sub(8))?;Some(u*100000000+d(m(&e[8..]),c.min(8))?)}#[inline]fn d(e:&[u8;8],c:usize)->Option<u64>{const AL:u64=u64::MAX/255;let q=u64::MAX.checked_shl(64-8*c as u32).unwrap_or(0);let n=(u64::from_le_bytes(*e)^(AL*0x30))&q;let z=(n.wrapping_mul((10<<8)+1)>>8)&0x00ff00ff00ff00ff;let i=(z.wrapping_mul((100<<16)+1)>>16)&0x0000ffff0000ffff;let l=(n.wrapping_add(AL*(127-9))|n)&(AL*0x80);(l==0).then_some(i.wrapping_mul((10000<<32)+1)>>32)}}
#[cfg(target_arch="x86_64")]mod sse2{use super::*;use std::arch::x86_64::*;#[inline(always)]fn q(e:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*m(e))}}#[inline(always)]pub fn a(h:&[u8;B])->(u64,bool){unsafe{let mut s=0;let mut f=_mm_setzero_si128();for l in[0,16,32,48]{let e=q(&h[l..]);let w=_mm_add_epi8(e,_mm_set1_epi8(127-13));let p=_mm_cmpgt_epi8(w,_mm_set1_epi8(127-5));let r=_mm_or_si128(p,_mm_cmpeq_epi8(e,_mm_set1_epi8(32)));let u=_mm_cmplt_epi8(e,_mm_set1_epi8(33));f=_mm_or_si128(f,_mm_xor_si128(u,r));s|=(_mm_movemask_epi8(r)as u64)<<l;}(s,_mm_movemask_epi8(f)==0)}}#[inline(always)]pub fn o<const N:usize>(e:&[u8;N],aa:u8)->u64{let mut s=0;for g in 0..N/16{let e=q(&e[16*g..]);let j=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(e,_mm_set1_epi8(aa as i8)))};s|=(j as u64)<<(16*g);}s}#[inline(always)]pub fn t(e:&[u8;16],c:usize)->Option<u64>{const BH:&[[u8;16];2]=&[[0;16],[0xff;16]];let v=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(BH)};unsafe{let n=_mm_xor_si128(q(e),_mm_set1_epi8(b'0' as i8));let n=_mm_and_si128(n,q(&v[c..]));if _mm_movemask_epi8(_mm_adds_epu8(n,_mm_set1_epi8(127-9)))!=0{return None;}let z=_mm_srli_epi16::<8>(_mm_mullo_epi16(n,_mm_set1_epi16((10<<8)+1)));let i=_mm_madd_epi16(z,_mm_set1_epi32((1<<16)+100));let d=_mm_madd_epi16(_mm_packs_epi32(i,i),_mm_set1_epi32((1<<16)+10000));let b=_mm_cvtsi128_si64(d)as u64;Some((b&0xffffffff)*100000000+(b>>32))}}}
const O:usize=100000000;const AX:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,j:&str)->Result<char>{self.ai(4)?;let i=match self.v(){&[f]if f.is_ascii()=>Some(char::from(f)),g=>str::from_utf8(g).ok().and_then(|g|g.parse().ok())};i.ok_or_else(||self.reject(format_args!("{j} (one character)")))}#[inline(always)]pub fn string(&mut self,j:&str,s:usize)->Result<String>{let d=self.word(j,s,|_|true)?.len();let mut g=self.k(j,d)?.to_owned();g.truncate(d);Ok(g)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let d=self.word("a word",O,|_|true)?.len();Ok(&self.k("a word",d)?[..d])}#[inline(always)]fn k(&self,j:&str,d:usize)->Result<&str>{match bo(m(self.ba())).filter(|_|d<=AX){Some(b)=>Ok(b),None=>str::from_utf8(&self.v()[..d]).map_err(|_|self.reject(format_args!("{j} in UTF-8")))}}#[inline(always)]pub fn word(&mut self,j:&str,s:usize,c:impl Fn(&[u8])->bool,)->Result<&[u8]>{let d=self.ai(s)?;if d==0||!c(self.v()){Err(self.reject(j))}else if d>s{Err(self.ag(j,s))}else{Ok(self.v())}}#[cold]fn ag(&self,j:&str,s:usize)->Error{self.reject(format_args!("{j}, of length {s} at most"))}}#[inline(always)]fn bo(e:&[u8;AX])->Option<&str>{let a=|l:usize|u64::from_le_bytes(*m(&e[l..]));let n=(a(0)|a(8)|a(16))&0x8080808080808080;(n==0).then(||unsafe{str::from_utf8_unchecked(e)})}
pub trait M:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl M for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
const AT:usize=32;const T:u64=100000000;const BD:u64=u64::from_le_bytes([b'0';8]);static AR:[u32;10000]={let mut y=[0;10000];let mut e=0;while e<10000{y[e as usize]=(e/1000)|((e/100%10)<<8)|((e/10%10)<<16)|((e%10)<<24);e+=1;}y};#[inline(always)]fn r(b:&mut Vec<u8>,p:bool,f:u64,ae:u8){let k=b.len();b.extend_from_slice(&[b'-';AT]);let q=&mut b[k..][..AT];let mut g=usize::from(p);let u=f/T;if u==0{g=w(q,g,d(f));}else{if u<10000{g=w(q,g,z(u));}else if u<T{g=w(q,g,d(u));}else{g=w(q,g,z(u/T));g=ac(q,g,d(u%T),8);}g=ac(q,g,d(f%T),8);}q[g]=ae;b.truncate(k+g+1);}#[inline]fn bb(b:&mut Vec<u8>,i:f64,a:u32)->bool{let j=i.abs().to_bits();let aa=(j%(1<<52))|(1<<52);let m=1075u64.wrapping_sub(j>>52);if!(1..=18).contains(&a)||!(1..128).contains(&m){return false;}let o=10u64.pow(a);let v=u128::from(aa)*u128::from(o)+(1<<(m-1));let h=v>>m;if h<<m==v||h>u64::MAX.into(){return false;}r(b,i<0.0,h as u64/o,b'.');let s=b.len()-1;b.truncate(s);r(b,false,o+h as u64%o,b'\n');b[s]=b'.';true}#[inline(always)]fn d(ah:u64)->u64{let ah=ah as u32;u64::from(AR[(ah/10000)as usize])|z((ah%10000).into())}#[inline(always)]fn z(ah:u64)->u64{u64::from(AR[ah as usize])<<32}#[inline(always)]fn w(q:&mut[u8],l:usize,t:u64)->usize{let x=(t|(1<<56)).trailing_zeros()as usize/8;ac(q,l,t>>(8*x),8-x)}#[inline(always)]fn ac(q:&mut[u8],l:usize,t:u64,c:usize)->usize{q[l..l+8].copy_from_slice(&(t|BD).to_le_bytes());l+c}
macro_rules!from_c{($edition:expr,$abi:tt,$($all:tt)*)=>{unsafe extern$abi{$($all)*}};(_,$abi:tt,$($all:tt)*)=>{extern$abi{$($all)*}};}from_c!{_,"C",fn _exit(_:i32)->!;}#[cfg(not(windows))]fn f(a:extern "C" fn()){from_c!{_,"C",fn atexit(_:extern "C" fn())->i32;}unsafe{atexit(a)};}#[cfg(windows)]fn f(a:extern "C" fn()){use std::sync::atomic::{AtomicU32,Ordering::Relaxed};from_c!{_,"system",fn FlsAlloc(_:extern "system" fn(extern "C" fn()))->u32;fn FlsSetValue(_:u32,_:extern "C" fn())->i32;}extern "system" fn bq(a:extern "C" fn()){a();}static AN:AtomicU32=AtomicU32::new(u32::MAX);unsafe{if AN.load(Relaxed)==u32::MAX{AN.store(FlsAlloc(bq),Relaxed);}FlsSetValue(AN.load(Relaxed),a);}}fn x(u:io::Result<()>){if let Err(i)=u{let b=i.kind()!=ErrorKind::BrokenPipe;if b{let _=writeln!(io::stderr(),"error: cannot write the output: {i}");}unsafe{_exit(b.into())}}}
pub struct AF{a:u8}fn bd()->&'static mut AF{let d=Box::leak(Box::new(AF{a:0}));h(|c|c.w=d as*const AF as usize);d}impl Write for AF{fn write(&mut self,e:&[u8])->io::Result<usize>{h(|c|{c.u(e);c.n(c.k);});Ok(e.len())}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{i(Some(b),|c|c.n(c.k));Ok(())}fn flush(&mut self)->io::Result<()>{flush();Ok(())}}
pub fn joined<T:Display>(h:impl IntoIterator<Item=T>,c:&str)->AJ<'_,T>{AJ(h.into_iter().collect(),c)}pub struct AJ<'o,T>(Vec<T>,&'o str);impl<T:Display>Display for AJ<'_,T>{fn fmt(&self,j:&mut fmt::Formatter)->fmt::Result{let l=j.width().is_none()&&!j.sign_plus();let mut b=Vec::new();for(aa,d)in self.0.iter().enumerate(){let k=aa+1==self.0.len();let c=if k{""}else{self.1};if let Some(i)=g(d).filter(|_|l){r(&mut b,i<0,i.unsigned_abs()as u64,0);b.pop();b.extend(c.bytes());if k||b.len()>4096{j.write_str(std::str::from_utf8(&b).or(Err(fmt::Error))?)?;b.clear();}}else{d.fmt(j)?;j.write_str(c)?;}}Ok(())}}
pub struct U<T>{b:AtomicUsize,d:RefCell<T>}unsafe impl<T:Send>Sync for U<T>{}thread_local!(static MARK:u8=const{0});impl<T>U<T>{pub const fn new(d:T)->Self{U{b:AtomicUsize::new(0),d:RefCell::new(d)}}#[inline(always)]pub fn with<R>(&self,g:impl FnOnce(&RefCell<T>)->R)->R{let c=MARK.with(|e|e as*const u8 as usize);let _unlock=loop{match self.b.compare_exchange(0,c,Acquire,Relaxed){Ok(_)=>break Some(BA(&self.b)),Err(b)if b==c=>break None,Err(_)=>std::thread::sleep(std::time::Duration::from_micros(20))}};g(&self.d)}fn bv(&self)->bool{self.b.load(Relaxed)==0}}struct BA<'o>(&'o AtomicUsize);impl Drop for BA<'_>{#[inline(always)]fn drop(&mut self){self.0.store(0,Release);}}
#[inline(always)]pub fn __print_quickly<T:?Sized>(y:&str,d:&T)->bool{if let Some(&i)=e(d){let a=y.strip_prefix("{:.").and_then(|ap|ap.strip_suffix('}')?.parse().ok());return a.map_or(false,|a|j(|b|bb(b,i,a)));}let o=e(d).or_else(||e(d).map(String::as_str));y=="{}"&&match(g(d),o){(Some(i),_)=>j(|b|{r(b,i<0,i.unsigned_abs()as u64,b'\n');true}),(_,Some(o))=>j(|b|{b.extend_from_slice(o.as_bytes());b.push(b'\n');true}),_=>false}}#[inline(always)]fn j(p:impl FnOnce(&mut Vec<u8>)->bool)->bool{h(|c|{let f=p(&mut c.b);c.n(c.l);f})}#[inline(always)]fn g<T:?Sized>(d:&T)->Option<i128>{macro_rules!try_each{($($int:ty)*)=>{None$(.or(e(d).map(|&i:&$int|i as i128)))*};}try_each!(i32 i64 u32 u64 usize)}#[inline(always)]fn e<T:?Sized,U:?Sized+'static>(d:&T)->Option<&U>{if bk::<T>()==TypeId::of::<U>(){Some(unsafe{transmute_copy::<&T,&U>(&d)})}else if bk::<T>()==TypeId::of::<&U>(){Some(unsafe{*transmute_copy::<&T,& &U>(&d)})}else{None}}#[inline(always)]fn bk<T:?Sized>()->TypeId{trait AI{fn id(&self)->TypeId where Self:'static;}impl<T:?Sized>AI for PhantomData<T>{fn id(&self)->TypeId where Self:'static,{TypeId::of::<T>()}}unsafe{transmute::<&dyn AI,&(dyn AI+'static)>(&PhantomData::<T>)}.id()}
const AE:usize=256;const AV:u64=256;const BE:[AtomicU64;2]=[AtomicU64::new(0),AtomicU64::new(0)];static AM:[[AtomicU64;2];AE]=[BE;AE];static AD:AtomicUsize=AtomicUsize::new(0);static AG:AtomicUsize=AtomicUsize::new(0);fn bs(b:&mut Vec<u8>){let g=AD.load(Acquire);for[f,l]in&AM[AG.load(Relaxed)..g]{let l=l.load(Relaxed);r(b,l>=AV,f.load(Relaxed),l as u8);}AG.store(g,Relaxed);}fn bt(){h(|c|{AG.store(0,Relaxed);AD.store(0,Relaxed);c.n(c.k);});}pub struct Printer<'o>{d:&'o mut dyn Write,m:Option<usize>,b:Vec<u8>}impl<'o>Printer<'o>{pub fn new(d:&'o mut dyn Write)->Self{let x=d as*const dyn Write as*const u8 as usize;let m=h(|c|{(x==c.w).then(||{c.j=Some(bs);c.k.min(AE-1)})});Printer{d,m,b:Vec::new()}}#[inline(always)]pub fn int(&mut self,i:impl M,ae:u8)->io::Result<()>{let p:i128=i.try_into().unwrap_or(i128::MAX);let f=match u64::try_from(p.unsigned_abs()){Ok(f)=>f,Err(_)=>return write!(self,"{i}").and_then(|()|self.write_all(&[ae]))};match self.m{Some(s)=>{let g=AD.load(Relaxed)%AE;AM[g][0].store(f,Relaxed);AM[g][1].store(u64::from(p<0)*AV+u64::from(ae),Relaxed);AD.store(g+1,Release);if g>=s{bt();}Ok(())}None=>{self.y()?;r(&mut self.b,p<0,f,ae);Ok(())}}}pub fn ints(&mut self,v:&[impl M])->io::Result<()>{let(&z,aa)=match v.split_last(){Some(ab)=>ab,None=>return self.write_all(b"\n")};for&i in aa{self.int(i,b' ')?;}self.int(z,b'\n')}#[inline(always)]fn y(&mut self)->io::Result<()>{if self.b.len()<N{Ok(())}else{self.flush()}}}impl Write for Printer<'_>{fn write(&mut self,e:&[u8])->io::Result<usize>{if self.m.is_some(){return self.d.write(e);}self.y()?;self.b.write(&e[..e.len().min(N)])}fn write_fmt(&mut self,b:Arguments)->io::Result<()>{if self.m.is_some(){return self.d.write_fmt(b);}self.y()?;self.b.write_fmt(b)}fn flush(&mut self)->io::Result<()>{let u=self.d.write_all(&self.b);self.b.clear();u.and_then(|()|self.d.flush())}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}
const N:usize=64*1024;pub struct S{b:Vec<u8>,l:usize,k:usize,w:usize,j:Option<fn(&mut Vec<u8>)>}static AP:U<S>=U::new(S{b:Vec::new(),l:0,k:0,w:0,j:None});extern "C" fn al(){if!cfg!(windows)||AP.bv(){flush();}}#[inline(always)]fn h<R>(g:impl FnOnce(&mut S)->R)->R{i(None,g)}#[inline(always)]fn i<R>(b:Option<Arguments>,g:impl FnOnce(&mut S)->R)->R{if cfg!(windows){f(al);}AP.with(|c|{let j=c.borrow().j;if let Some(j)=j{j(&mut c.borrow_mut().b);}if let Some(b)=b{fmt::write(&mut AW(c),b).expect("a `Display` has failed");}g(&mut c.borrow_mut())})}struct AW<'o>(&'o RefCell<S>);impl fmt::Write for AW<'_>{fn write_str(&mut self,r:&str)->fmt::Result{self.0.borrow_mut().u(r.as_bytes());Ok(())}}impl S{#[inline(always)]fn u(&mut self,e:&[u8]){if self.b.len()+e.len()<=N{self.b.extend_from_slice(e);}else{self.ab(e);}}#[inline(always)]fn n(&mut self,s:usize){if self.b.len()>s{self.ab(b"");}}#[cold]fn ab(&mut self,q:&[u8]){x(io::stdout().write_all(&self.b).and_then(|()|io::stdout().write_all(q)),);self.b.clear();}}fn flush(){h(|c|c.ab(b""));x(io::stdout().flush());}pub fn __print(b:Arguments,m:bool){i(Some(b),|c|{if m{c.b.push(b'\n');}c.n(c.l);});}fn ap(s:usize){h(|c|c.k=s);f(al);let t=std::panic::take_hook();std::panic::set_hook(Box::new(move|d|{flush();t(d);}));}pub struct AH<R>(pub R);impl<R:Read>Read for AH<R>{fn read(&mut self,e:&mut[u8])->io::Result<usize>{h(|c|c.l=c.k);flush();self.0.read(e)}}
const BO:usize=if cfg!(debug_assertions){1<<30}else{256<<20};pub type BP<'o>=&'o dyn Fn(&mut Scanner)->Result<()>;fn ae(ac:impl Read,j:&str,e:usize,b:BP)->ExitCode{let mut k=Scanner::new(AH(ac));ap(e);let f=b(&mut k);flush();match f{Ok(())=>ExitCode::SUCCESS,Err(Error::Parse(i))=>{k.reject(format_args!("a number in this or an earlier word ({i})")).report(j)}Err(x)=>x.report(j)}}fn bm(g:impl Fn()->ExitCode+Copy+Send+'static)->ExitCode{match thread::Builder::new().stack_size(BO).spawn(g){Ok(c)=>c.join().unwrap_or(ExitCode::from(101)),Err(_)=>g()}}
pub fn main(b:fn(&mut Scanner)->Result<()>)->ExitCode{bm(move||ae(stdin(),"<stdin>",N,&b))}pub fn run(b:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{ae(stdin(),"<stdin>",N,&|k|b(k,bd()))}
#[cfg(target_arch="x86_64")]mod avx2{use super::*;use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct W(());#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn ch<T>(g:impl FnOnce()->T)->T{g()}impl W{#[inline(always)]fn s(self,h:&D,l:impl Fn(__m256i)->__m256i)->u64{let q=unsafe{transmute::<D,[__m256i;2]>(*h)};let mut j=0;for o in q{j=(j>>32)|((unsafe{_mm256_movemask_epi8(l(o))}as u64)<<32);}j}#[inline(always)]fn c(self,e:&[u8;16])->__m256i{unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(e.as_ptr().cast()))}}}impl H for W{fn detect()->Option<W>{let ab=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");ab.then_some(W(()))}#[inline(always)]fn run<T>(self,g:impl FnOnce()->T)->T{unsafe{ch(g)}}#[inline(always)]fn compare(self,h:&D,w:Ordering,f:u8)->u64{let f=self.c(&[f;16]);self.s(h,#[inline(always)]|e|unsafe{match w{Ordering::Less=>_mm256_cmpgt_epi8(f,e),Ordering::Equal=>_mm256_cmpeq_epi8(e,f),Ordering::Greater=>_mm256_cmpgt_epi8(e,f)}},)}#[inline(always)]fn members(self,h:&D,y:&[u8;16])->u64{self.s(h,#[inline(always)]|e|unsafe{let ad=_mm256_set1_epi64x(0x8040201008040201u64 as i64);let u=_mm256_and_si256(_mm256_srli_epi16(e,4),_mm256_set1_epi8(7));let a=_mm256_shuffle_epi8(ad,u);let aa=_mm256_shuffle_epi8(self.c(y),e);_mm256_cmpeq_epi8(_mm256_and_si256(aa,a),a)},)}#[inline(always)]fn convert(self,r:[P;A])->Option<[F;A]>{unsafe{let mut k=_mm256_setzero_si256();let mut i=[k;A];for(m,(line,x))in i.iter_mut().zip(r){let n=_mm256_xor_si256(self.c(line),self.c(&x.expected));k=_mm256_or_si256(k,_mm256_subs_epu8(n,self.c(&x.leeway)),);let t=_mm256_shuffle_epi8(n,_mm256_loadu_si256(x.sources.as_ptr().cast()),);let z=_mm256_maddubs_epi16(t,_mm256_set1_epi16((10<<8)+1));*m=_mm256_madd_epi16(z,_mm256_set1_epi32((100<<16)+1));}let mut v=[k;A/2];for(b,i)in v.iter_mut().zip(i.chunks_exact(2)){let ac=_mm256_packus_epi32(i[0],i[1]);let d=_mm256_madd_epi16(ac,_mm256_set1_epi32((10000<<16)+1));*b=_mm256_permute4x64_epi64(d,0b11011000);}let v=transmute::<[__m256i;A/2],[F;A]>(v);(_mm256_testz_si256(k,k)==1).then_some(v)}}}}
#[cfg(target_arch="x86_64")]pub use self::avx2::W as V;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub use self::neon::AC as V;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type V=Q;#[derive(Clone,Copy,Debug)]pub struct Cpu{p:Option<V>}impl Cpu{pub const PORTABLE:Cpu=Cpu{p:None};pub fn detect()->Cpu{Cpu{p:V::detect()}}#[inline(always)]pub fn run<T>(self,g:impl FnOnce(Cpu)->T)->T{match self.p{Some(p)=>p.run(#[inline(always)]move||g(Cpu{p:Some(p)}),),None=>g(Cpu::PORTABLE)}}#[inline(always)]pub fn compare(self,h:&[u8],w:Ordering,f:u8)->u64{match self.p{Some(p)=>p.compare(m(h),w,f),None=>Q.compare(m(h),w,f)}}}impl<'o>Scanner<'o>{pub fn with_cpu(ac:impl Read+'o,ar:Cpu)->Self{let mut ab=Scanner::new(ac);ab.cb(ar.p.is_none());ab}pub fn cpu(&self)->Cpu{if self.ah(){Cpu::PORTABLE}else{Cpu::detect()}}}
const X:u8=u8::MAX;#[derive(Clone,Copy,Debug)]pub struct Field{j:&'static str,e:u32,u:u32,aj:u32,y:Option<[u8;128]>}impl Field{#[inline]pub fn int(j:&'static str,n:RangeInclusive<u32>)->Field{let(e,u)=n.into_inner();Field{j,e,u,aj:0,y:None}}#[inline]pub fn index(j:&'static str,c:u32)->Field{Field{aj:1,..Field::int(j,1..=c)}}#[inline]pub fn letter(j:&'static str,y:&[u8])->Field{let mut ak=[X;128];for(a,aa)in y.iter().zip(0..X){assert!(a.is_ascii_graphic(),"a field's letters must be visible ASCII");ak[usize::from(a.to_ascii_lowercase())]=aa;ak[usize::from(a.to_ascii_uppercase())]=aa;}Field{y:Some(ak),..Field::int(j,0..=u32::MAX)}}#[inline(always)]fn at(&self,f:u8)->Option<u8>{let aa=*self.y.as_ref()?.get(usize::from(f))?;(aa!=X).then_some(aa)}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{use super::*;use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct AC;#[inline(always)]fn s(h:&D,l:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[o,u,m,ab]=transmute::<D,[uint8x16_t;4]>(*h);let af=vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));let j=|e:uint8x16_t|vandq_u8(l(e),af);let i=vpaddq_u8(vpaddq_u8(j(o),j(u)),vpaddq_u8(j(m),j(ab)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(i,i)))}}impl H for AC{fn detect()->Option<AC>{Some(AC)}#[inline(always)]fn run<T>(self,g:impl FnOnce()->T)->T{g()}#[inline(always)]fn compare(self,h:&D,w:Ordering,f:u8)->u64{s(h,|e|unsafe{match w{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8)),Ordering::Equal=>vceqq_u8(e,vdupq_n_u8(f)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(e),vdupq_n_s8(f as i8))}})}#[inline(always)]fn members(self,h:&D,y:&[u8;16])->u64{const BM:&[u8;16]=b"\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\0\0\0";s(h,|e|unsafe{let aa=vqtbl1q_u8(vld1q_u8(y.as_ptr()),vandq_u8(e,vdupq_n_u8(15)));vtstq_u8(aa,vqtbl1q_u8(vld1q_u8(BM.as_ptr()),vshrq_n_u8::<4>(e)))})}#[inline(always)]fn convert(self,r:[P;A])->Option<[F;A]>{let mut v=[[0;G];A];unsafe{let ae=vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1));let ac=vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1));let ad=vreinterpretq_u32_u64(vdupq_n_u64((10000<<32)+1));let mut k=vdupq_n_u8(0);for(v,(line,x))in v.iter_mut().zip(r){let n=veorq_u8(vld1q_u8(line.as_ptr()),vld1q_u8(x.expected.as_ptr()));k=vorrq_u8(k,vqsubq_u8(n,vld1q_u8(x.leeway.as_ptr())));let i=|q:usize|{let t=vqtbl1q_u8(n,vld1q_u8(x.sources[q..].as_ptr().cast()));let z=vmulq_u16(vpaddlq_u8(vmulq_u8(t,ae)),ac);vmulq_u32(vpaddlq_u16(z),ad)};vst1q_u32(v.as_mut_ptr(),vpaddq_u32(i(0),i(2)));}(vmaxvq_u8(k)==0).then_some(v)}}}}
#[derive(Clone,Copy,Debug)]pub struct Q;impl H for Q{fn detect()->Option<Q>{None}fn run<T>(self,g:impl FnOnce()->T)->T{g()}#[inline(always)]fn compare(self,h:&D,w:Ordering,f:u8)->u64{match w{Ordering::Less=>b(h,|a|(a as i8)<f as i8),Ordering::Equal=>b(h,|a|a==f),Ordering::Greater=>b(h,|a|a as i8>f as i8)}}#[inline(always)]fn members(self,h:&D,y:&[u8;16])->u64{let e=|m:u8|m.is_ascii()&&(y[usize::from(m%16)]>>(m/16))&1==1;h.iter().rev().fold(0,|j,&f|(j<<1)|u64::from(e(f)))}fn convert(self,r:[P;A])->Option<[F;A]>{let mut v=[[0;G];A];for(n,(line,x))in v.iter_mut().zip(r){let d=|l:usize|line.get(l).map_or(0,|f|f^x.expected[l]);if(0..line.len()).any(|l|d(l)>x.leeway[l]){return None;}let u=|i:u32,&ac:&u8|10*i+u32::from(d(ac.into()));*n=x.sources.map(|sources|sources.iter().rev().fold(0,u));}Some(v)}}
const AU:usize=64+1+J;const AK:usize=256;const AA:usize=16;const AS:usize=64*AA;const AZ:u32=8;const AY:usize=1<<AZ;pub struct Y<'o,S>{p:S,w:&'o[Field],al:[[F;A];3],am:Vec<L>,n:[F;AK],ai:usize}impl Y<'_,V>{#[inline(never)]pub fn read(&mut self,k:&mut Scanner,aa:usize)->(&[F],bool){self.p.run(#[inline(always)]move||self.bz(k,aa),)}}impl<'o,S:H>Y<'o,S>{pub fn new(p:S,w:&'o[Field])->Option<Self>{if w.len()>G{return None;}let mut al=[[0;G];3];let mut ax=[b'\n';J];for(g,q)in w.iter().enumerate(){for(n,s)in al.iter_mut().zip([q.e,q.u,q.aj]){n[g]=s;}ax[2*g..][..2].copy_from_slice(b"0 ");}let al=al.map(|n|[n;A]);let am=vec![L::aw(&ax,w)?;AY];let n=[[0;G];AK];Some(Y{p,w,al,am,n,ai:AS})}#[inline(always)]fn bz(&mut self,k:&mut Scanner,aa:usize)->(&[F],bool){let av=aq(k.ad());let mut ap=&k.ad()[av..];let(c,ay)=self.br(&mut ap,aa);self.ai=AS.min(self.ai+c);let au=ay&&!(self.ai>=AA&&self.bp(ap));if ay{self.ai=if au{AA}else{self.ai-AA};}for(g,q)in self.w.iter().enumerate(){if let Some(ak)=&q.y{for n in&mut self.n[..c]{n[g]=ak[n[g]as usize%ak.len()].into();if n[g]==u32::from(X){return(&[],true);}}}}if c>0{k.ce(av,k.ad().len()-av-ap.len(),c);}(&self.n[..c],au)}#[inline(always)]fn br(&mut self,b:&mut&[u8],aa:usize)->(usize,bool){let p=self.p;let am=&self.am[..AY];let mut c=0;let[e,u,aj]=self.al;for ah in self.n[..aa.min(AK)].chunks_exact_mut(A){if b.len()<AU{break;}let ba:&[u8;AU]=m(b);let(z,an)=bi(p,ba);let line=|g:usize|(m(&ba[z[g]..]),&am[an[g]]);let v=match p.convert([line(0),line(1),line(2),line(3)]){Some(v)=>v,None=>return(c,true)};let mut az=true;for g in 0..A{for ae in 0..G{az&=(e[g][ae]<=v[g][ae])&(v[g][ae]<=u[g][ae]);ah[g][ae]=v[g][ae].wrapping_sub(aj[g][ae]);}}if!az{return(c,true);}c+=A;*b=&b[z[A]..];}(c,false)}#[cold]fn bp(&mut self,b:&[u8])->bool{let(z,an)=bi(Q,b);for g in 0..A{match L::aw(&b[z[g]..],self.w){Some(x)=>self.am[an[g]]=x,None=>return false}}true}}#[inline(always)]fn bi(p:impl H,b:&[u8])->([usize;A+1],[usize;A]){const BG:u32=0x9ee23e53;let mut t=p.compare(m(b),Equal,b'\n');let r=p.compare(m(b),Less,b'!');let mut z=[0;A+1];let mut an=[0;A];for g in 0..A{let be=t^t.wrapping_sub(1);let r=(r&be)>>(z[g]%64);an[g]=((r as u32).wrapping_mul(BG)>>(32-AZ))as usize;z[g+1]=t.trailing_zeros()as usize+1;t&=t.wrapping_sub(1);}(z,an)}impl L{fn aw(b:&[u8],w:&[Field])->Option<L>{let line=&b[..=b[..J].iter().position(|&f|f==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let mut expected=[0;J];let mut leeway=[u8::MAX;J];expected[..line.len()].copy_from_slice(line);leeway[..line.len()].fill(0);let mut sources=[[BB;AB];G];let mut l=0;let run=|l:usize,bd:bool|{line[l..].iter().take_while(|& &f|ao(f)==bd).count()};for(sources,q)in sources.iter_mut().zip(w){let(bb,bc,af)=match q.y{None=>(b'0',9,AB),Some(_)=>(0,127,1)};l+=run(l,true);let d=Some(run(l,false)).filter(|d|(1..=af).contains(d))?;for ac in sources[..d].iter_mut().rev(){*ac=l as u8;expected[l]=bb;leeway[l]=bc;l+=1;}}(l+run(l,true)==line.len()).then_some(L{expected,leeway,sources})}}
const BI:usize=2048;const BC:usize=1024;impl Scanner<'_>{#[inline(always)]pub fn field(&mut self,q:&Field)->Result<u32>{if q.y.is_none(){return Ok(self.int(q.j,q.e..=q.u)?-q.aj);}self.ai(1)?;let aa=match*self.v(){[f]=>q.at(f),_=>None};aa.map(u32::from).ok_or_else(||self.reject(q.j))}pub fn letters(&mut self,o:&str,c:usize,q:&Field)->Result<Vec<u8>>{let mut y=Vec::new();while y.len()<c{let a=y.len();self.ai(c-a)?;let v=self.v();y.extend(v.iter().map_while(|&f|q.at(f)));if v.is_empty()||y.len()-a<v.len(){return Err(self.reject(q.j).after(a,c,o));}else if y.len()>c{return Err(self.reject(format_args!("{c} {o} in all")));}}Ok(y)}#[inline]pub fn records<const N:usize>(&mut self,o:&str,c:usize,w:[Field;N],mut d:impl FnMut([u32;N]),)->Result<()>{let mut a=0;let mut r=match self.cpu().p{Some(p)if c>=BI=>Y::new(p,&w),_=>None};let mut s=if r.is_some(){0}else{c};while a<c{if let Some(r)=&mut r{let(b,au)=r.read(self,c-a-1);for n in b{d(*m(n));}a+=b.len();if au{s=a+BC;}else if!b.is_empty(){continue;}}let bb=s.clamp(a+1,c);while a<bb{d(self.l(&w).map_err(|x|x.after(a,c,o))?);a+=1;}}Ok(())}#[inline(always)]fn l<const N:usize>(&mut self,w:&[Field;N])->Result<[u32;N]>{let mut l=[0;N];if N>0{l[0]=self.field(&w[0])?;}if N>1{l[1]=self.field(&w[1])?;}if N>2{l[2]=self.field(&w[2])?;}for g in 3..N{l[g]=self.field(&w[g])?;}Ok(l)}}
pub type D=[u8;64];const J:usize=16;const G:usize=4;const AB:usize=8;const A:usize=4;const BB:u8=0x80;pub type F=[u32;G];pub type P<'o>=(&'o[u8;J],&'o L);#[derive(Clone,Copy)]#[repr(align(64))]pub struct L{pub expected:[u8;J],pub leeway:[u8;J],pub sources:[[u8;AB];G]}pub trait H:Copy{fn detect()->Option<Self>;fn run<T>(self,g:impl FnOnce()->T)->T;fn compare(self,h:&D,w:Ordering,f:u8)->u64;fn members(self,h:&D,y:&[u8;16])->u64;fn convert(self,r:[P;A])->Option<[F;A]>;}
use std::{{fmt,io,str,thread},any::{TypeId},cell::{Cell,RefCell},cmp::{Ordering},cmp::Ordering::{Equal,Less},convert::{TryFrom,TryInto},fmt::{Arguments,Display},io::{ErrorKind,Read,Write,stdin},marker::{PhantomData},mem::{transmute,transmute_copy},num::{ParseFloatError,ParseIntError},ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull,RangeInclusive,RangeTo,RangeToInclusive,Sub},process::{ExitCode},str::{FromStr},sync::atomic::{AtomicU64,AtomicUsize},sync::atomic::Ordering::{Acquire,Relaxed,Release}};}}
