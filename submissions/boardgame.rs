// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum a8ae993e.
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
pub type Result<T>=std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),Parse(String)}#[derive(Debug)]pub struct Fault{pub line:u64,pub column:u64,pub message:String}impl fmt::Display for Fault{fn fmt(&self,ab:&mut fmt::Formatter)->fmt::Result{write!(ab,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.c()?.line)}pub fn column(&self)->Option<u64>{Some(self.c()?.column)}fn c(&self)->Option<&Fault>{match self{Error::Invalid(c)|Error::Ended(c)=>Some(c),_=>None}}pub fn quote(i:&[u8])->String{let g=String::from_utf8_lossy(i);let b:String=g.chars().take(24).collect();let m=if b.len()<g.len(){"..."}else{""};format!("{b:?}{m}")}pub fn report(self,ak:&str)->ExitCode{let message=match&self{Error::Write(j)if j.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)|Error::Parse(_)=>format!("{ak}: {self}"),_=>format!("{ak}:{self}")};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,a:usize,h:usize,e:&str)->Error{if let Error::Ended(c)=&mut self{let d=h.saturating_sub(a);c.message+=&format!("; {d} of {h} {e} missing");}self}}impl fmt::Display for Error{fn fmt(&self,ab:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(c)|Error::Ended(c)=>write!(ab,"{c}"),Error::Read(j)=>write!(ab,"cannot read: {j}"),Error::Write(j)=>write!(ab,"I/O error: {j}"),Error::Parse(j)=>ab.write_str(j)}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(j:io::Error)->Error{Error::Write(j)}}impl From<ParseIntError>for Error{fn from(j:ParseIntError)->Error{Error::Parse(j.to_string())}}impl From<ParseFloatError>for Error{fn from(j:ParseFloatError)->Error{Error::Parse(j.to_string())}}
const B:usize=64;#[inline(always)]fn r<T,const N:usize>(c:&[T])->&[T;N]{c[..N].try_into().unwrap()}#[inline(always)]fn ad<const N:usize>(k:&[u8;N],n:impl Fn(u8)->bool)->u64{const BG:u64=0x0102040810204080;let mut a=[[0;8];8];for o in 0..N{a[o/8][o%8]=u8::from(n(k[o]));}let d=|b|(u64::from_le_bytes(b).wrapping_mul(BG)>>56)as u8;u64::from_le_bytes(a.map(d))}
static BO:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AP:RangeInclusive<f64>=f64::MIN..=f64::MAX;impl L<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AP}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,c:&str,d:impl L<f64>)->Result<f64>{let d=d.inclusive();let l=self.ag(AA)?;let q=||self.al().filter(|s:&f64|s.is_finite());match self.ch(l).or_else(q){Some(s)if d.contains(&s)=>Ok(s),_=>Err(self.cn(c,d))}}#[inline(always)]fn ch(&self,l:usize)->Option<f64>{let k:&[u8;32]=self.bg();let j=self.bd()[0]==b'-';let l=l.wrapping_sub(j.into());let v=r(&k[16..]);let a=(p(v,b'.')as u16).leading_zeros()as usize;let f=match l{1..=15 if a>=l=>w(v,l)?as i64 as f64,2..=16 if a<l=>{let i=w(r(&k[15-a..]),l-1-a)?;let g=BO[a];(i as i64 as f64*g+w(v,a)?as i64 as f64)/g}_=>return None};Some(f64::from_bits(f.to_bits()|(u64::from(j)<<63)))}#[cold]fn cn(&self,c:&str,d:RangeInclusive<f64>)->Error{if d==AP{return self.reject(c);}let h=|y:&f64|format!("{y:?}").trim_end_matches(".0").to_owned();self.bk(c,h(d.start())..=h(d.end()))}}
const AA:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,c:&str,d:impl L<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let d=d.inclusive();let l=self.ag(AA)?;let s=match self.ci(l,T::try_from(-1).is_ok()){Some(s)=>T::try_from(s.into()).ok(),None=>self.cd()};match s{Some(s)if d.contains(&s)=>Ok(s),_=>Err(self.bk(c,d))}}#[inline(always)]fn ci(&self,l:usize,n:bool)->Option<i64>{let k:&[u8;32]=self.bg();let j=n&&self.bd()[0]==b'-';let v=r(&k[16..]);let f=match l.wrapping_sub(j.into()){h@1..=16=>w(v,h)?as i64,h@17..=19=>{let u=w(r(k),h-16)?;i64::try_from(u*10u64.pow(16)+w(v,16)?).ok()?}_=>return None};let a=-i64::from(j);Some((f^a)-a)}#[cold]fn cd<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.al().map_or_else(||self.al(),|s:i128|T::try_from(s).ok())}#[inline(never)]fn al<T:FromStr>(&self)->Option<T>{let g=str::from_utf8(self.i()).ok()?;g.parse().ok().filter(|_|g.len()<=AA)}#[cold]#[inline(never)]fn bk<T:Display>(&self,c:&str,d:RangeInclusive<T>)->Error{self.reject(format_args!("{c} from {} to {}",d.start(),d.end()))}}
impl Scanner<'_>{#[inline]pub fn line(&mut self,c:&str,y:usize)->Result<&[u8]>{match self.bf(y)?{Some(l)if l<=y=>Ok(&self.i()[..l]),Some(_)=>Err(self.aq(c,y)),None=>Err(self.reject(c))}}#[inline]pub fn next_line(&mut self)->Result<Option<&str>>{match self.bf(O)?{Some(l)if l>O=>Err(self.aq("a line",O)),Some(l)=>Ok(Some(&self.z("a line",l)?[..l])),None=>Ok(None)}}}
const BM:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,c:&str,h:usize,d:impl L<T>)->Result<Vec<T>>where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let d=d.inclusive();self.g("numbers",h,|n|n.int(c,d.clone()))}#[inline(always)]fn g<T>(&mut self,e:&str,h:usize,am:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T>>{let j=h.saturating_mul(std::mem::size_of::<T>())<=BM;let mut f=Vec::with_capacity(if j{h}else{0});for a in 0..h{match am(self){Ok(b)=>f.push(b),Err(o)=>return Err(o.after(a,h,e))}}Ok(f)}}
#[derive(Clone,Copy)]pub struct H{pub line:u64,pub column:u64,c:bool}impl H{fn bp(line:u64)->H{H{line,column:1,c:false}}pub fn after(self,g:&[u8],a:usize)->H{if g.is_empty(){return self;}let c=g.ends_with(b"\r");let n=g[0]==b'\n'&&!self.c;let m=bz(&g[a.min(g.len()).saturating_sub(1)..]);let aa=u64::from(n)+m+u64::from(c);let column=if aa==0&&g[0]!=b'\n'{self.column+at(g)}else{1+g.rsplit(|&j|aj(j)).next().map_or(0,at)};H{line:self.line+aa,column,c}}}fn bz(g:&[u8])->u64{const A:usize=64;let d=|b:u8,j:u8|u8::from((b==b'\r')|(j==b'\n'));let mut f=0;for(b,k)in g.chunks(255*A).zip(g[1..].chunks(255*A)){let mut e=[0;A];for(b,k)in b.chunks_exact(A).zip(k.chunks_exact(A)){for r in 0..A{e[r]+=d(b[r],k[r]);}}for o in k.len()/A*A..k.len(){e[o%A]+=d(b[o],k[o]);}f+=e.iter().map(|&h|u64::from(h)).sum::<u64>();}f}fn at(g:&[u8])->u64{if g.is_ascii(){return g.len()as u64;}let l=g.iter().filter(|&j|(0x80..0xc0).contains(j)).count();let q=g.windows(3).filter(|&p|p=="\u{feff}".as_bytes()).count();(g.len()-l-q)as u64}
pub trait L<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>L<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:M>L<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let v=match self.start_bound(){Bound::Included(&v)=>v,_=>T::MIN};match self.end_bound(){Bound::Included(&u)=>v..=u,Bound::Excluded(&b)if b>T::MIN=>v..=b-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>v..=T::MAX}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);
const AR:usize=32*1024;const BK:u64=48;const C:usize=32;pub struct Scanner<'p>{ak:Box<dyn Read+'p>,bj:u64,w:bool,k:Vec<u8>,e:usize,b:usize,g:usize,m:usize,ae:u64,aa:u64,ah:Cell<usize>,ao:usize,ad:H,bb:usize,ax:bool,v:bool}impl<'p>Scanner<'p>{pub fn new(ak:impl Read+'p)->Self{Scanner{ak:Box::new(ak),bj:0,w:false,k:vec![0;C+AR+C],e:C,b:C,g:C,m:0,ae:0,aa:0,ah:Cell::new(0),ao:C,ad:H::bp(1),bb:0,ax:false,v:false}}#[inline(always)]fn ag(&mut self,y:usize)->Result<usize>{if self.aa==0{self.cc();if self.aa==0{self.bt(y)?;return Ok(self.b-self.e);}}self.e=self.m+self.ae.trailing_zeros()as usize;self.b=self.m+self.aa.trailing_zeros()as usize;self.ae&=self.ae-1;self.aa&=self.aa-1;Ok(self.b-self.e)}#[inline(always)]fn cc(&mut self){let(s,n)=av(self.ai(),self.w);let bk=(s<<1)|1;self.m=self.b;self.ae=!s&bk&n;self.aa=s&!bk&n;}fn bt(&mut self,y:usize)->Result<()>{loop{let ay=self.is_drained();self.af(self.ah.get());if!ay||!self.an()?{break;}}let al=y.max(100).saturating_add(1);loop{self.b+=br(self.ai());let(s,n)=av(self.ai(),self.w);self.b+=(s|!n).trailing_zeros()as usize;let bn=s&n!=0||self.b-self.e>=al;if bn||(n==0&&!self.an()?){self.bh(al);return Ok(());}}}fn bf(&mut self,y:usize)->Result<Option<usize>>{if self.ax||self.b>C{self.cb()?;}else if self.ba()?==3&&self.ai().starts_with("\u{feff}".as_bytes()){self.af(C+3);}self.ax=true;let al=y.saturating_add(2);loop{self.b+=bi(self.ai());if self.b<self.g||self.b-self.e>=al||!self.an()?{break;}}self.bh(al);let l=self.b-self.e-usize::from(self.i().ends_with(&[R]));if l==0&&self.b==self.g{self.af(self.b);return Ok(None);}Ok(Some(l))}#[inline]fn bh(&mut self,al:usize){let l=al.min(self.b-self.e);self.b=self.e+l;if l>8*B{self.aw(self.e);self.bb=l;}}fn cb(&mut self)->Result<()>{loop{self.af(self.b);let u=self.ba()?;self.b+=u;if self.i()==b"\r"&&self.ba()?==1&&self.ai()[0]==b'\n'{self.b+=1;}if u==0||aj(self.k[self.e]){self.af(self.b);return Ok(());}}}#[inline]fn ba(&mut self)->Result<usize>{loop{match be(self.ai(),self.w){Some(u)=>return Ok(u),None=>self.an()?};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.ae==0&&self.is_drained(){if!self.an()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut t=self.b.max(self.ah.get());loop{let(s,n)=av(&self.k[t..self.g],self.w);t+=(s&n).trailing_ones()as usize;if!s&n!=0||n==0{self.ah.set(t);return n==0;}}}#[cold]fn an(&mut self)->Result<bool>{if self.w{return Ok(false);}let aq=self.e-C;if aq>0{self.aw(self.e);self.ao=C;self.ax=true;self.k.copy_within(self.e..self.g,C);self.ah.set(self.ah.get().saturating_sub(aq));self.e-=aq;self.b-=aq;self.g-=aq;}if self.g+C==self.k.len(){self.k.resize(2*self.g,0);}self.bj+=1;if self.bj==BK{self.k.resize(self.k.len()+7*AR,0);}let bo=self.k.len()-C;let q=&mut self.k[self.g..bo];match self.ak.read(q){Ok(0)=>self.w=true,Ok(h)=>self.g+=h.min(q.len()),Err(j)if j.kind()==ErrorKind::Interrupted=>{}Err(j)=>return Err(Error::Read(j))}Ok(true)}#[inline(always)]fn af(&mut self,ac:usize){self.e=ac;self.b=ac;self.ae=0;self.aa=0;}#[inline(always)]fn i(&self)->&[u8]{self.ar(self.e..self.b)}#[inline(always)]fn bg(&self)->&[u8;C]{r(self.ar(self.b-C..self.b))}#[inline(always)]fn bd(&self)->&[u8;C]{r(self.ar(self.e..self.e+C))}#[inline(always)]fn ar(&self,d:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.k[d];}unsafe{self.k.get_unchecked(d)}}#[inline(always)]fn ai(&self)->&[u8]{self.ar(self.b..self.g)}fn aw(&mut self,bm:usize){self.ad=self.az(bm);self.ao=bm;self.bb=0;}fn az(&self,ac:usize)->H{self.ad.after(&self.k[self.ao..ac],self.bb)}#[cold]pub fn reject(&self,ap:impl Display)->Error{self.cf(bc(self.i()),&ap)}fn cf(&self,bl:usize,ap:&dyn Display)->Error{let H{line,column,..}=self.az(self.e+bl);let c=|au:&str|Fault{line,column,message:format!("expected {ap}, found {au}")};match&self.i()[bl..]{[]if self.b==self.g=>Error::Ended(c("the end of the input")),[]=>Error::Invalid(c("an empty line")),i=>Error::Invalid(c(&Error::quote(i)))}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,ab:&mut fmt::Formatter)->fmt::Result{let H{line,column,..}=self.az(self.e);write!(ab,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}
impl Scanner<'_>{fn ck(&mut self,a:usize,l:usize){assert!(l<=self.ai()[a..].len());self.af(self.b+a);self.b+=l;}fn cj(&mut self,a:usize,l:usize,h:usize){self.aw(self.b+a);self.ck(a+l-1,0);self.ad=H::bp(self.ad.line+h as u64-1);self.ao=self.b;}fn cg(&mut self,v:bool){self.v=v;}fn v(&self)->bool{self.v}}
const R:u8=0x1a;#[inline(always)]fn bb(j:u8)->bool{matches!(j,b' '|b'\t'..=b'\r')}#[inline(always)]fn aj(j:u8)->bool{matches!(j,b'\n'|b'\r')}#[inline(always)]fn bc(g:&[u8])->usize{g.iter().take_while(|& &j|bb(j)).count()}#[inline]fn be(g:&[u8],c:bool)->Option<usize>{match*g{[]|[R|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!c=>None,[R]=>Some(1),[R,j,..]|[j,..]if bb(j)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0)}}#[inline(always)]fn av(g:&[u8],c:bool)->(u64,u64){if g.len()>=B{if let(s,true)=a(r(g)){return(s,!0);}}cl(g,c)}fn cl(g:&[u8],c:bool)->(u64,u64){let mut e=[0;B];let l=g.len().min(B);let m=if l<B{e[..l].copy_from_slice(g);&e}else{r(g)};let b=|j|p(m,j);let f=b(0xe3)&((b(0x80)>>1)|(1<<l.saturating_sub(1)));let mut d=f|b(R)|b(0xc2)|b(0xe2)|b(0xef);let mut s=a(m).0;while d!=0{let t=d.trailing_zeros()as usize;match be(&g[t..],c){Some(u)if t+u<=B=>s|=((1<<u)-1)<<t,_=>return(s,(1<<t)-1)}d&=d-1;}(s,if l<B{(1<<l)-1}else{!0})}#[inline(always)]fn br(g:&[u8])->usize{let i=|m:& &[u8]|{m.iter().fold(0,|au,&j|au|u8::from(j as i8<=32))==0};B*g.chunks_exact(B).take_while(i).count()}#[inline(always)]fn bi(g:&[u8])->usize{let mut l=0;for m in g.chunks_exact(B).map(r::<u8,B>){if m.iter().fold(u8::MAX,|k,&j|k.min(j))<=b'\r'{let aa=p(m,b'\n')|p(m,b'\r');if aa!=0{return l+aa.trailing_zeros()as usize;}}l+=B;}l+g[l..].iter().take_while(|& &j|!aj(j)).count()}
const BL:usize=10000000;pub trait Readable:Sized{fn read_from(n:&mut Scanner)->Result<Self>;#[inline]fn list_from(n:&mut Scanner,h:usize)->Result<Vec<Self>>{n.g("items",h,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,h:usize)->Result<Vec<T>>{T::list_from(self,h)}pub fn table<T:Readable>(&mut self,d:usize,u:usize)->Result<Vec<Vec<T>>>{if u==0&&d>BL{return Err(self.reject(format_args!("at most {BL} rows of width 0")));}self.g("rows",d,|n|T::list_from(n,u))}}impl<T:M>Readable for T{#[inline(always)]fn read_from(n:&mut Scanner)->Result<T>{n.int("a whole number",..)}#[inline]fn list_from(n:&mut Scanner,h:usize)->Result<Vec<T>>{n.ints("a whole number",h,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:n=>n.float("a number",..),char:n=>n.char("a word"),String:n=>n.string("a word",O),Vec<u8>:n=>Ok(n.word("a word",O,|_|true)?.to_vec()),Vec<char>:n=>Ok(n.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(n:&mut Scanner)->Result<Self>{let mut c=[();N].map(|()|None);for b in&mut c{*b=Some(T::read_from(n)?);}Ok(c.map(|b|b.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(n:&mut Scanner)->Result<Self>{Ok(($first::read_from(n)?,$($other::read_from(n)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);
#[cfg(not(target_arch="x86_64"))]pub use self::portable::{a,w,p};#[cfg(target_arch="x86_64")]pub use self::sse2::{a,w,p};
#[cfg(any(test,not(target_arch="x86_64")))]mod portable{use super::*;#[inline]pub fn a(m:&[u8;B])->(u64,bool){let c=|j:u8|(j==b' ')|(b'\t'..=b'\r').contains(&j);let i=|b:bool,&j:&u8|b&(c(j)|(j as i8>32));(ad(m,c),m.iter().fold(true,i))}#[inline]pub fn p<const N:usize>(k:&[u8;N],an:u8)->u64{ad(k,|j|j==an)}#[inline]pub fn w(k:&[u8;16],h:usize)->Option<u64>{let u=d(r(k),h.saturating_sub(8))?;Some(u*100000000+d(r(&k[8..]),h.min(8))?)}#[inline]fn d(k:&[u8;8],h:usize)->Option<u64>{const AL:u64=u64::MAX/255;let l=u64::MAX.checked_shl(64-8*h as u32).unwrap_or(0);let x=(u64::from_le_bytes(*k)^(AL*0x30))&l;let g=(x.wrapping_mul((10<<8)+1)>>8)&0x00ff00ff00ff00ff;let e=(g.wrapping_mul((100<<16)+1)>>16)&0x0000ffff0000ffff;let f=(x.wrapping_add(AL*(127-9))|x)&(AL*0x80);(f==0).then_some(e.wrapping_mul((10000<<32)+1)>>32)}}
#[cfg(target_arch="x86_64")]mod sse2{use super::*;use std::arch::x86_64::*;#[inline(always)]fn l(k:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*r(k))}}#[inline(always)]pub fn a(m:&[u8;B])->(u64,bool){unsafe{let mut f=0;let mut b=_mm_setzero_si128();for t in[0,16,32,48]{let k=l(&m[t..]);let u=_mm_add_epi8(k,_mm_set1_epi8(127-13));let i=_mm_cmpgt_epi8(u,_mm_set1_epi8(127-5));let s=_mm_or_si128(i,_mm_cmpeq_epi8(k,_mm_set1_epi8(32)));let o=_mm_cmplt_epi8(k,_mm_set1_epi8(33));b=_mm_or_si128(b,_mm_xor_si128(o,s));f|=(_mm_movemask_epi8(s)as u64)<<t;}(f,_mm_movemask_epi8(b)==0)}}#[inline(always)]pub fn p<const N:usize>(k:&[u8;N],an:u8)->u64{let mut f=0;for d in 0..N/16{let k=l(&k[16*d..]);let y=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(k,_mm_set1_epi8(an as i8)))};f|=(y as u64)<<(16*d);}f}#[inline(always)]pub fn w(k:&[u8;16],h:usize)->Option<u64>{const BI:&[[u8;16];2]=&[[0;16],[0xff;16]];let q=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(BI)};unsafe{let x=_mm_xor_si128(l(k),_mm_set1_epi8(b'0' as i8));let x=_mm_and_si128(x,l(&q[h..]));if _mm_movemask_epi8(_mm_adds_epu8(x,_mm_set1_epi8(127-9)))!=0{return None;}let g=_mm_srli_epi16::<8>(_mm_mullo_epi16(x,_mm_set1_epi16((10<<8)+1)));let e=_mm_madd_epi16(g,_mm_set1_epi32((1<<16)+100));let j=_mm_madd_epi16(_mm_packs_epi32(e,e),_mm_set1_epi32((1<<16)+10000));let c=_mm_cvtsi128_si64(j)as u64;Some((c&0xffffffff)*100000000+(c>>32))}}}
const O:usize=100000000;const AZ:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,c:&str)->Result<char>{self.ag(4)?;let f=match self.i(){&[j]if j.is_ascii()=>Some(char::from(j)),a=>str::from_utf8(a).ok().and_then(|a|a.parse().ok())};f.ok_or_else(||self.reject(format_args!("{c} (one character)")))}#[inline(always)]pub fn string(&mut self,c:&str,y:usize)->Result<String>{let l=self.word(c,y,|_|true)?.len();let mut a=self.z(c,l)?.to_owned();a.truncate(l);Ok(a)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let l=self.word("a word",O,|_|true)?.len();Ok(&self.z("a word",l)?[..l])}#[inline(always)]fn z(&self,c:&str,l:usize)->Result<&str>{match bu(r(self.bd())).filter(|_|l<=AZ){Some(g)=>Ok(g),None=>str::from_utf8(&self.i()[..l]).map_err(|_|self.reject(format_args!("{c} in UTF-8")))}}#[inline(always)]pub fn word(&mut self,c:&str,y:usize,d:impl Fn(&[u8])->bool,)->Result<&[u8]>{let l=self.ag(y)?;if l==0||!d(self.i()){Err(self.reject(c))}else if l>y{Err(self.aq(c,y))}else{Ok(self.i())}}#[cold]fn aq(&self,c:&str,y:usize)->Error{self.reject(format_args!("{c}, of length {y} at most"))}}#[inline(always)]fn bu(k:&[u8;AZ])->Option<&str>{let b=|t:usize|u64::from_le_bytes(*r(&k[t..]));let h=(b(0)|b(8)|b(16))&0x8080808080808080;(h==0).then(||unsafe{str::from_utf8_unchecked(k)})}
pub trait M:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl M for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
const AU:usize=32;const X:u64=100000000;const BE:u64=u64::from_le_bytes([b'0';8]);static AS:[u32;10000]={let mut x=[0;10000];let mut c=0;while c<10000{x[c as usize]=(c/1000)|((c/100%10)<<8)|((c/10%10)<<16)|((c%10)<<24);c+=1;}x};#[inline(always)]fn m(g:&mut Vec<u8>,j:bool,f:u64,z:u8){let e=g.len();g.extend_from_slice(&[b'-';AU]);let q=&mut g[e..][..AU];let mut b=usize::from(j);let u=f/X;if u==0{b=aa(q,b,d(f));}else{if u<10000{b=aa(q,b,ab(u));}else if u<X{b=aa(q,b,d(u));}else{b=aa(q,b,ab(u/X));b=am(q,b,d(u%X),8);}b=am(q,b,d(f%X),8);}q[b]=z;g.truncate(e+b+1);}#[inline]fn bm(g:&mut Vec<u8>,s:f64,a:u32)->bool{let y=s.abs().to_bits();let v=(y%(1<<52))|(1<<52);let k=1075u64.wrapping_sub(y>>52);if!(1..=18).contains(&a)||!(1..128).contains(&k){return false;}let l=10u64.pow(a);let p=u128::from(v)*u128::from(l)+(1<<(k-1));let i=p>>k;if i<<k==p||i>u64::MAX.into(){return false;}m(g,s<0.0,i as u64/l,b'.');let o=g.len()-1;g.truncate(o);m(g,false,l+i as u64%l,b'\n');g[o]=b'.';true}#[inline(always)]fn d(ac:u64)->u64{let ac=ac as u32;u64::from(AS[(ac/10000)as usize])|ab((ac%10000).into())}#[inline(always)]fn ab(ac:u64)->u64{u64::from(AS[ac as usize])<<32}#[inline(always)]fn aa(q:&mut[u8],t:usize,w:u64)->usize{let r=(w|(1<<56)).trailing_zeros()as usize/8;am(q,t,w>>(8*r),8-r)}#[inline(always)]fn am(q:&mut[u8],t:usize,w:u64,h:usize)->usize{q[t..t+8].copy_from_slice(&(w|BE).to_le_bytes());t+h}
macro_rules!from_c{($edition:expr,$abi:tt,$($all:tt)*)=>{unsafe extern$abi{$($all)*}};(_,$abi:tt,$($all:tt)*)=>{extern$abi{$($all)*}};}from_c!{_,"C",fn _exit(_:i32)->!;}#[cfg(not(windows))]fn o(a:extern "C" fn()){from_c!{_,"C",fn atexit(_:extern "C" fn())->i32;}unsafe{atexit(a)};}#[cfg(windows)]fn o(a:extern "C" fn()){use std::sync::atomic::{AtomicU32,Ordering::Relaxed};from_c!{_,"system",fn FlsAlloc(_:extern "system" fn(extern "C" fn()))->u32;fn FlsSetValue(_:u32,_:extern "C" fn())->i32;}extern "system" fn bw(a:extern "C" fn()){a();}static AN:AtomicU32=AtomicU32::new(u32::MAX);unsafe{if AN.load(Relaxed)==u32::MAX{AN.store(FlsAlloc(bw),Relaxed);}FlsSetValue(AN.load(Relaxed),a);}}fn x(t:io::Result<()>){if let Err(j)=t{let c=j.kind()!=ErrorKind::BrokenPipe;if c{let _=writeln!(io::stderr(),"error: cannot write the output: {j}");}unsafe{_exit(c.into())}}}
pub struct AF{a:u8}fn bn()->&'static mut AF{let d=Box::leak(Box::new(AF{a:0}));h(|b|b.r=d as*const AF as usize);d}impl Write for AF{fn write(&mut self,k:&[u8])->io::Result<usize>{h(|b|{b.ae(k);b.n(b.e);});Ok(k.len())}fn write_fmt(&mut self,g:Arguments)->io::Result<()>{q(Some(g),|b|b.n(b.e));Ok(())}fn flush(&mut self)->io::Result<()>{flush();Ok(())}}
pub fn joined<T:Display>(c:impl IntoIterator<Item=T>,d:&str)->AJ<'_,T>{AJ(c.into_iter().collect(),d)}pub struct AJ<'p,T>(Vec<T>,&'p str);impl<T:Display>Display for AJ<'_,T>{fn fmt(&self,ab:&mut fmt::Formatter)->fmt::Result{let h=ab.width().is_none()&&!ab.sign_plus();let mut g=Vec::new();for(ac,b)in self.0.iter().enumerate(){let e=ac+1==self.0.len();let d=if e{""}else{self.1};if let Some(s)=t(b).filter(|_|h){m(&mut g,s<0,s.unsigned_abs()as u64,0);g.pop();g.extend(d.bytes());if e||g.len()>4096{ab.write_str(std::str::from_utf8(&g).or(Err(fmt::Error))?)?;g.clear();}}else{b.fmt(ab)?;ab.write_str(d)?;}}Ok(())}}
pub struct U<T>{b:AtomicUsize,d:RefCell<T>}unsafe impl<T:Send>Sync for U<T>{}thread_local!(static MARK:u8=const{0});impl<T>U<T>{pub const fn new(d:T)->Self{U{b:AtomicUsize::new(0),d:RefCell::new(d)}}#[inline(always)]pub fn with<R>(&self,t:impl FnOnce(&RefCell<T>)->R)->R{let c=MARK.with(|e|e as*const u8 as usize);let _unlock=loop{match self.b.compare_exchange(0,c,Acquire,Relaxed){Ok(_)=>break Some(BC(&self.b)),Err(b)if b==c=>break None,Err(_)=>std::thread::sleep(std::time::Duration::from_micros(20))}};t(&self.d)}fn ca(&self)->bool{self.b.load(Relaxed)==0}}struct BC<'p>(&'p AtomicUsize);impl Drop for BC<'_>{#[inline(always)]fn drop(&mut self){self.0.store(0,Release);}}
#[inline(always)]pub fn __print_quickly<T:?Sized>(x:&str,d:&T)->bool{if let Some(&s)=k(d){let a=x.strip_prefix("{:.").and_then(|bf|bf.strip_suffix('}')?.parse().ok());return a.map_or(false,|a|y(|g|bm(g,s,a)));}let e=k(d).or_else(||k(d).map(String::as_str));x=="{}"&&match(t(d),e){(Some(s),_)=>y(|g|{m(g,s<0,s.unsigned_abs()as u64,b'\n');true}),(_,Some(e))=>y(|g|{g.extend_from_slice(e.as_bytes());g.push(b'\n');true}),_=>false}}#[inline(always)]fn y(i:impl FnOnce(&mut Vec<u8>)->bool)->bool{h(|b|{let c=i(&mut b.g);b.n(b.f);c})}#[inline(always)]fn t<T:?Sized>(d:&T)->Option<i128>{macro_rules!try_each{($($int:ty)*)=>{None$(.or(k(d).map(|&s:&$int|s as i128)))*};}try_each!(i32 i64 u32 u64 usize)}#[inline(always)]fn k<T:?Sized,U:?Sized+'static>(d:&T)->Option<&U>{if bq::<T>()==TypeId::of::<U>(){Some(unsafe{transmute_copy::<&T,&U>(&d)})}else if bq::<T>()==TypeId::of::<&U>(){Some(unsafe{*transmute_copy::<&T,& &U>(&d)})}else{None}}#[inline(always)]fn bq<T:?Sized>()->TypeId{trait AI{fn id(&self)->TypeId where Self:'static;}impl<T:?Sized>AI for PhantomData<T>{fn id(&self)->TypeId where Self:'static,{TypeId::of::<T>()}}unsafe{transmute::<&dyn AI,&(dyn AI+'static)>(&PhantomData::<T>)}.id()}
const AE:usize=256;const AW:u64=256;const BF:[AtomicU64;2]=[AtomicU64::new(0),AtomicU64::new(0)];static AM:[[AtomicU64;2];AE]=[BF;AE];static AD:AtomicUsize=AtomicUsize::new(0);static AG:AtomicUsize=AtomicUsize::new(0);fn bx(g:&mut Vec<u8>){let i=AD.load(Acquire);for[f,q]in&AM[AG.load(Relaxed)..i]{let q=q.load(Relaxed);m(g,q>=AW,f.load(Relaxed),q as u8);}AG.store(i,Relaxed);}fn by(){h(|b|{AG.store(0,Relaxed);AD.store(0,Relaxed);b.n(b.e);});}pub struct Printer<'p>{d:&'p mut dyn Write,j:Option<usize>,g:Vec<u8>}impl<'p>Printer<'p>{pub fn new(d:&'p mut dyn Write)->Self{let u=d as*const dyn Write as*const u8 as usize;let j=h(|b|{(u==b.r).then(||{b.c=Some(bx);b.e.min(AE-1)})});Printer{d,j,g:Vec::new()}}#[inline(always)]pub fn int(&mut self,s:impl M,z:u8)->io::Result<()>{let o:i128=s.try_into().unwrap_or(i128::MAX);let f=match u64::try_from(o.unsigned_abs()){Ok(f)=>f,Err(_)=>return write!(self,"{s}").and_then(|()|self.write_all(&[z]))};match self.j{Some(y)=>{let i=AD.load(Relaxed)%AE;AM[i][0].store(f,Relaxed);AM[i][1].store(u64::from(o<0)*AW+u64::from(z),Relaxed);AD.store(i+1,Release);if i>=y{by();}Ok(())}None=>{self.ac()?;m(&mut self.g,o<0,f,z);Ok(())}}}pub fn ints(&mut self,av:&[impl M])->io::Result<()>{let(&v,x)=match av.split_last(){Some(aa)=>aa,None=>return self.write_all(b"\n")};for&s in x{self.int(s,b' ')?;}self.int(v,b'\n')}#[inline(always)]fn ac(&mut self)->io::Result<()>{if self.g.len()<N{Ok(())}else{self.flush()}}}impl Write for Printer<'_>{fn write(&mut self,k:&[u8])->io::Result<usize>{if self.j.is_some(){return self.d.write(k);}self.ac()?;self.g.write(&k[..k.len().min(N)])}fn write_fmt(&mut self,g:Arguments)->io::Result<()>{if self.j.is_some(){return self.d.write_fmt(g);}self.ac()?;self.g.write_fmt(g)}fn flush(&mut self)->io::Result<()>{let t=self.d.write_all(&self.g);self.g.clear();t.and_then(|()|self.d.flush())}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}
const N:usize=64*1024;pub struct S{g:Vec<u8>,f:usize,e:usize,r:usize,c:Option<fn(&mut Vec<u8>)>}static AQ:U<S>=U::new(S{g:Vec::new(),f:0,e:0,r:0,c:None});extern "C" fn ax(){if!cfg!(windows)||AQ.ca(){flush();}}#[inline(always)]fn h<R>(t:impl FnOnce(&mut S)->R)->R{q(None,t)}#[inline(always)]fn q<R>(g:Option<Arguments>,t:impl FnOnce(&mut S)->R)->R{if cfg!(windows){o(ax);}AQ.with(|b|{let c=b.borrow().c;if let Some(c)=c{c(&mut b.borrow_mut().g);}if let Some(g)=g{fmt::write(&mut AY(b),g).expect("a `Display` has failed");}t(&mut b.borrow_mut())})}struct AY<'p>(&'p RefCell<S>);impl fmt::Write for AY<'_>{fn write_str(&mut self,l:&str)->fmt::Result{self.0.borrow_mut().ae(l.as_bytes());Ok(())}}impl S{#[inline(always)]fn ae(&mut self,k:&[u8]){if self.g.len()+k.len()<=N{self.g.extend_from_slice(k);}else{self.ao(k);}}#[inline(always)]fn n(&mut self,y:usize){if self.g.len()>y{self.ao(b"");}}#[cold]fn ao(&mut self,m:&[u8]){x(io::stdout().write_all(&self.g).and_then(|()|io::stdout().write_all(m)),);self.g.clear();}}fn flush(){h(|b|b.ao(b""));x(io::stdout().flush());}pub fn __print(g:Arguments,d:bool){q(Some(g),|b|{if d{b.g.push(b'\n');}b.n(b.f);});}fn ay(y:usize){h(|b|b.e=y);o(ax);let s=std::panic::take_hook();std::panic::set_hook(Box::new(move|j|{flush();s(j);}));}pub struct AH<R>(pub R);impl<R:Read>Read for AH<R>{fn read(&mut self,k:&mut[u8])->io::Result<usize>{h(|b|b.f=b.e);flush();self.0.read(k)}}
const BQ:usize=if cfg!(debug_assertions){1<<30}else{256<<20};pub type BR<'p>=&'p dyn Fn(&mut Scanner)->Result<()>;fn ap(ak:impl Read,c:&str,f:usize,b:BR)->ExitCode{let mut n=Scanner::new(AH(ak));ay(f);let g=b(&mut n);flush();match g{Ok(())=>ExitCode::SUCCESS,Err(Error::Parse(j))=>{n.reject(format_args!("a number in this or an earlier word ({j})")).report(c)}Err(o)=>o.report(c)}}fn bs(t:impl Fn()->ExitCode+Copy+Send+'static)->ExitCode{match thread::Builder::new().stack_size(BQ).spawn(t){Ok(e)=>e.join().unwrap_or(ExitCode::from(101)),Err(_)=>t()}}
pub fn main(b:fn(&mut Scanner)->Result<()>)->ExitCode{bs(move||ap(stdin(),"<stdin>",N,&b))}pub fn run(b:fn(&mut Scanner,&mut dyn Write)->Result<()>)->ExitCode{ap(stdin(),"<stdin>",N,&|n|b(n,bn()))}
#[cfg(target_arch="x86_64")]mod avx2{use super::*;use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct W(());#[derive(Clone,Copy)]pub struct G(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn cm<T>(t:impl FnOnce()->T)->T{t()}impl W{#[inline(always)]fn b(self,m:&D)->[G;2]{let[v,u]=unsafe{transmute::<D,[__m256i;2]>(*m)};[G(v),G(u)]}#[inline(always)]fn f(self,[v,u]:[G;2])->u64{let(v,u)=unsafe{(_mm256_movemask_epi8(v.0),_mm256_movemask_epi8(u.0))};let mut y=[0;8];y[..4].copy_from_slice(&v.to_le_bytes());y[4..].copy_from_slice(&u.to_le_bytes());u64::from_le_bytes(y)}}impl K for W{type F=G;fn detect()->Option<W>{let d=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");d.then_some(W(()))}#[inline(always)]fn run<T>(self,t:impl FnOnce()->T)->T{unsafe{cm(t)}}#[inline(always)]fn compare(self,m:&D,aa:Ordering,j:u8)->u64{let[v,u]=self.b(m);let j=self.splat(u64::from_le_bytes([j;8]));self.f(match aa{Ordering::Less=>[j.greater_bytes(v),j.greater_bytes(u)],Ordering::Equal=>[v.equal_bytes(j),u.equal_bytes(j)],Ordering::Greater=>[v.greater_bytes(j),u.greater_bytes(j)]})}#[inline(always)]fn members(self,m:&D,x:&[u8;16])->u64{let x=self.broadcast(x);let h=self.splat(0x8040201008040201);let mut y=0;for&c in&self.b(m){let i=G(unsafe{_mm256_srli_epi16(c.0,4)});let a=h.shuffle(i.and(self.splat(0x0707070707070707)));let au=x.shuffle(c).and(a).equal_bytes(a);y=(y>>32)|((unsafe{_mm256_movemask_epi8(au.0)}as u64)<<32);}y}#[inline(always)]fn vector(self,aq:[u64;A])->G{G(unsafe{transmute::<[u64;A],__m256i>(aq)})}#[inline(always)]fn broadcast(self,k:&[u8;16])->G{G(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(k.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,l:Self)->Self{G(unsafe{$instruction(self.0,l.0)})})*};}impl G{instructions!{equal_bytes:_mm256_cmpeq_epi8,greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn e(self)->__m256i{unsafe{let g=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(g,_mm256_set1_epi32((100<<16)+1))}}}impl F for G{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,minus:_mm256_sub_epi64,}#[inline(always)]fn half_lanes(self)->[u32;2*A]{unsafe{transmute::<__m256i,[u32;2*A]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn decimals(self,l:Self)->Self{G(unsafe{let e=_mm256_packus_epi32(self.e(),l.e());let av=_mm256_madd_epi16(e,_mm256_set1_epi32((10000<<16)+1));_mm256_permute4x64_epi64(av,0b11011000)})}}}
#[cfg(target_arch="x86_64")]pub use self::avx2::W as V;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub use self::neon::AC as V;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type V=Q;#[derive(Clone,Copy,Debug)]pub struct Cpu{q:Option<V>}impl Cpu{pub const PORTABLE:Cpu=Cpu{q:None};pub fn detect()->Cpu{Cpu{q:V::detect()}}#[inline(always)]pub fn run<T>(self,t:impl FnOnce(Cpu)->T)->T{match self.q{Some(q)=>q.run(#[inline(always)]move||t(Cpu{q:Some(q)}),),None=>t(Cpu::PORTABLE)}}#[inline(always)]pub fn compare(self,m:&[u8],aa:Ordering,j:u8)->u64{match self.q{Some(q)=>q.compare(r(m),aa,j),None=>Q.compare(r(m),aa,j)}}}impl<'p>Scanner<'p>{pub fn with_cpu(ak:impl Read+'p,bg:Cpu)->Self{let mut af=Scanner::new(ak);af.cg(bg.q.is_none());af}pub fn cpu(&self)->Cpu{if self.v(){Cpu::PORTABLE}else{Cpu::detect()}}}
const Y:u8=u8::MAX;#[derive(Clone,Copy,Debug)]pub struct Field{c:&'static str,v:u32,u:u32,ax:u32,ad:Option<[u8;128]>}impl Field{#[inline]pub fn int(c:&'static str,d:RangeInclusive<u32>)->Field{let(v,u)=d.into_inner();Field{c,v,u,ax:0,ad:None}}#[inline]pub fn index(c:&'static str,h:u32)->Field{Field{ax:1,..Field::int(c,1..=h)}}#[inline]pub fn letter(c:&'static str,ad:&[u8])->Field{let mut aj=[Y;128];for(a,ac)in ad.iter().zip(0..Y){assert!(a.is_ascii_graphic(),"a field's letters must be visible ASCII");aj[usize::from(a.to_ascii_lowercase())]=ac;aj[usize::from(a.to_ascii_uppercase())]=ac;}Field{ad:Some(aj),..Field::int(c,0..=u32::MAX)}}#[inline(always)]fn bj(&self,j:u8)->Option<u8>{let ac=*self.ad.as_ref()?.get(usize::from(j))?;(ac!=Y).then_some(ac)}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{use super::*;use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct AC;#[derive(Clone,Copy)]pub struct J([uint8x16_t;2]);#[inline(always)]fn f(m:&D,n:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[p,z,ag,ao]=transmute::<D,[uint8x16_t;4]>(*m);let ae=vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));let y=|k:uint8x16_t|vandq_u8(n(k),ae);let e=vpaddq_u8(vpaddq_u8(y(p),y(z)),vpaddq_u8(y(ag),y(ao)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(e,e)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl K for AC{type F=J;fn detect()->Option<AC>{Some(AC)}#[inline(always)]fn run<T>(self,t:impl FnOnce()->T)->T{t()}#[inline(always)]fn compare(self,m:&D,aa:Ordering,j:u8)->u64{f(m,|k|{neon!(match aa{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(k),vdupq_n_s8(j as i8)),Ordering::Equal=>vceqq_u8(k,vdupq_n_u8(j)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(k),vdupq_n_s8(j as i8))})})}#[inline(always)]fn members(self,m:&D,x:&[u8;16])->u64{const BN:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let x=self.broadcast(x).0[0];let h=self.broadcast(&BN).0[0];f(m,|k|{let r=neon!(vqtbl1q_u8(x,vandq_u8(k,vdupq_n_u8(15))));neon!(vtstq_u8(r,vqtbl1q_u8(h,vshrq_n_u8::<4>(k))))})}#[inline(always)]fn vector(self,aq:[u64;A])->J{J(unsafe{transmute::<[u64;A],[uint8x16_t;2]>(aq)})}#[inline(always)]fn broadcast(self,k:&[u8;16])->J{J([unsafe{transmute::<[u8;16],uint8x16_t>(*k)};2])}}impl J{#[inline(always)]fn s(self,l:Self,v:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{J([v(self.0[0],l.0[0]),v(self.0[1],l.0[1])])}#[inline(always)]fn u(self)->Self{self.s(self,|w,_|{let ad=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let g=neon!(vpaddlq_u8(vmulq_u8(w,ad)));let ab=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let e=neon!(vpaddlq_u16(vmulq_u16(g,ab)));let ac=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(e,ac))))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,l:Self)->Self{self.s(l,|p,z|neon!($instruction(p,z)))})*};}impl F for J{instructions!{and:vandq_u8,or:vorrq_u8,xor:veorq_u8,saturating_sub:vqsubq_u8,}#[inline(always)]fn half_lanes(self)->[u32;2*A]{unsafe{transmute::<[uint8x16_t;2],[u32;2*A]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,aj:Self)->Self{self.s(aj,|x,o|neon!(vqtbl1q_u8(x,vandq_u8(o,vdupq_n_u8(0x8f)))))}#[inline(always)]fn minus(self,l:Self)->Self{self.s(l,|p,z|{neon!(vreinterpretq_u8_u64(vsubq_u64(vreinterpretq_u64_u8(p),vreinterpretq_u64_u8(z))))})}#[inline(always)]fn decimals(self,l:Self)->Self{let[p,z]=self.u().0;let[ag,ao]=l.u().0;J([p,ag]).s(J([z,ao]),|p,z|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(p),vreinterpretq_u32_u8(z))))})}}}
#[derive(Clone,Copy,Debug)]pub struct Q;impl K for Q{type F=E;fn detect()->Option<Q>{None}fn run<T>(self,t:impl FnOnce()->T)->T{t()}#[inline(always)]fn compare(self,m:&D,aa:Ordering,j:u8)->u64{match aa{Ordering::Less=>ad(m,|l|(l as i8)<j as i8),Ordering::Equal=>ad(m,|l|l==j),Ordering::Greater=>ad(m,|l|l as i8>j as i8)}}#[inline(always)]fn members(self,m:&D,x:&[u8;16])->u64{let am=|ag:u8|ag.is_ascii()&&(x[usize::from(ag%16)]>>(ag/16))&1==1;m.iter().rev().fold(0,|y,&j|(y<<1)|u64::from(am(j)))}fn vector(self,aq:[u64;A])->E{E(aq)}fn broadcast(self,k:&[u8;16])->E{E::ak(|o|k[o%16])}}#[derive(Clone,Copy)]pub struct E([u64;A]);impl E{fn j(self,o:usize)->u8{self.0[o/8].to_le_bytes()[o%8]}fn ak(j:impl Fn(usize)->u8)->E{E(array::from_fn(|r|u64::from_le_bytes(array::from_fn(|o|j(8*r+o)))))}fn ah(self,l:E,v:fn(u64,u64)->u64)->E{E(array::from_fn(|r|v(self.0[r],l.0[r])))}}impl F for E{fn half_lanes(self)->[u32;2*A]{array::from_fn(|o|(self.0[o/2]>>(o%2*32))as u32)}fn is_zero(self)->bool{self.0==[0;A]}fn and(self,l:Self)->Self{self.ah(l,|p,z|p&z)}fn or(self,l:Self)->Self{self.ah(l,|p,z|p|z)}fn xor(self,l:Self)->Self{self.ah(l,|p,z|p^z)}fn saturating_sub(self,w:Self)->Self{E::ak(|o|self.j(o).saturating_sub(w.j(o)))}fn shuffle(self,aj:Self)->Self{E::ak(|o|match aj.j(o){ac@0..=127=>self.j(o/16*16+usize::from(ac%16)),_=>0})}fn minus(self,l:Self)->Self{self.ah(l,u64::wrapping_sub)}fn decimals(self,l:Self)->Self{let ae=|s:u64,&af:&u8|10*s+u64::from(af);let u=|r:u64|r.to_be_bytes().iter().fold(0,ae);let[p,z,ag,ao]=self.0.map(u);let[bh,ab,ai,al]=l.0.map(u);E([p|z<<32,ag|ao<<32,bh|ab<<32,ai|al<<32])}}
const P:usize=16;const AX:usize=8;const I:usize=4;const AV:usize=64+1+P;const AK:usize=256;const AB:usize=16;const AT:usize=64*AB;const BB:u32=8;const BA:usize=1<<BB;const BP:u64=(1<<63)|(1<<31);const BS:u8=0x80;type AO=[u32;A];#[derive(Clone,Copy)]#[repr(align(64))]struct T{ap:[u8;P],bd:[u8;P],ar:[u64;A]}pub struct Z<'p,S>{q:S,ah:&'p[Field],aw:[[u64;A/2];3],az:Vec<T>,x:[AO;AK],ay:usize}impl Z<'_,V>{#[inline(never)]pub fn read(&mut self,n:&mut Scanner,an:usize)->(&[AO],bool){self.q.run(#[inline(always)]move||self.ce(n,an),)}}impl<'p,S:K>Z<'p,S>{pub fn new(q:S,ah:&'p[Field])->Option<Self>{if ah.len()>A{return None;}let mut aw=[[0;A/2];3];let mut bn=[b'\n';P];for(o,k)in ah.iter().enumerate(){for(aq,y)in aw.iter_mut().zip([k.v,k.u,k.ax]){aq[o/2]|=u64::from(y.min(i32::MAX as u32))<<(o%2*32);}bn[2*o..][..2].copy_from_slice(b"0 ");}let az=vec![T::bl(&bn,ah)?;BA];let x=[[0;A];AK];Some(Z{q,ah,aw,az,x,ay:AT})}#[inline(always)]fn ce(&mut self,n:&mut Scanner,an:usize)->(&[AO],bool){let bj=bc(n.ai());let mut bf=&n.ai()[bj..];let(h,bp)=self.au(&mut bf,an);self.ay=AT.min(self.ay+h);let bi=bp&&!(self.ay>=AB&&self.bv(bf));if bp{self.ay=if bi{AB}else{self.ay-AB};}for(o,k)in self.ah.iter().enumerate(){if let Some(aj)=&k.ad{for x in&mut self.x[..h]{x[o]=aj[x[o]as usize%aj.len()].into();if x[o]==u32::from(Y){return(&[],true);}}}}if h>0{n.cj(bj,n.ai().len()-bj-bf.len(),h);}(&self.x[..h],bi)}#[inline(always)]fn au(&mut self,g:&mut&[u8],an:usize)->(usize,bool){let q=self.q;let az=&self.az[..BA];let mut h=0;let[[p,z],[ag,ao],[bh,ab]]=self.aw;let v=q.vector([p,z,p,z]);let u=q.vector([ag,ao,ag,ao]);let ax=q.vector([bh,ab,bh,ab]);for ac in self.x[..an.min(AK)].chunks_exact_mut(I){if g.len()<AV{break;}let bq:&[u8;AV]=r(g);let(ae,ba)=bo(q,bq);let mut bm=q.splat(0);let mut bk=q.splat(0);let mut w=[q.splat(0);I];for o in 0..I{let line=r(&bq[ae[o]..]);let be=&az[ba[o]];let x=q.broadcast(line).xor(q.broadcast(&be.ap));bm=bm.or(x.saturating_sub(q.broadcast(&be.bd)));w[o]=x.shuffle(q.vector(be.ar));}for bu in 0..I/2{let o=2*bu;let av=w[o].decimals(w[o+1]);bk=bk.or(av.minus(v)).or(u.minus(av));let x=av.minus(ax).half_lanes();ac[o]=*r(&x);ac[o+1]=*r(&x[A..]);}if!bm.or(bk.and(q.splat(BP))).is_zero(){return(h,true);}h+=I;*g=&g[ae[I]..];}(h,false)}#[cold]fn bv(&mut self,g:&[u8])->bool{let(ae,ba)=bo(Q,g);for o in 0..I{match T::bl(&g[ae[o]..],self.ah){Some(be)=>self.az[ba[o]]=be,None=>return false}}true}}#[inline(always)]fn bo(q:impl K,g:&[u8])->([usize;I+1],[usize;I]){const BH:u32=0x9ee23e53;let mut aa=q.compare(r(g),Equal,b'\n');let s=q.compare(r(g),Less,b'!');let mut ae=[0;I+1];let mut ba=[0;I];for o in 0..I{let bw=aa^aa.wrapping_sub(1);let s=(s&bw)>>(ae[o]%64);ba[o]=((s as u32).wrapping_mul(BH)>>(32-BB))as usize;ae[o+1]=aa.trailing_zeros()as usize+1;aa&=aa.wrapping_sub(1);}(ae,ba)}impl T{fn bl(g:&[u8],ah:&[Field])->Option<T>{let line=&g[..=g[..P].iter().position(|&j|j==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let mut ap=[0;P];let mut bd=[u8::MAX;P];ap[..line.len()].copy_from_slice(line);bd[..line.len()].fill(0);let mut ar=[[BS;AX];A];let mut t=0;let run=|t:usize,bt:bool|{line[t..].iter().take_while(|& &j|bb(j)==bt).count()};for(ar,k)in ar.iter_mut().zip(ah){let(br,bs,al)=match k.ad{None=>(b'0',9,AX),Some(_)=>(0,127,1)};t+=run(t,true);let l=Some(run(t,false)).filter(|l|(1..=al).contains(l))?;for ak in ar[..l].iter_mut().rev(){*ak=t as u8;ap[t]=br;bd[t]=bs;t+=1;}}let ar=ar.map(u64::from_le_bytes);(t+run(t,true)==line.len()).then_some(T{ap,bd,ar})}}
const BJ:usize=2048;const BD:usize=1024;impl Scanner<'_>{#[inline(always)]pub fn field(&mut self,k:&Field)->Result<u32>{if k.ad.is_none(){return Ok(self.int(k.c,k.v..=k.u)?-k.ax);}self.ag(1)?;let ac=match*self.i(){[j]=>k.bj(j),_=>None};ac.map(u32::from).ok_or_else(||self.reject(k.c))}pub fn letters(&mut self,e:&str,h:usize,k:&Field)->Result<Vec<u8>>{let mut ad=Vec::new();while ad.len()<h{let a=ad.len();self.ag(h-a)?;let i=self.i();ad.extend(i.iter().map_while(|&j|k.bj(j)));if i.is_empty()||ad.len()-a<i.len(){return Err(self.reject(k.c).after(a,h,e));}else if ad.len()>h{return Err(self.reject(format_args!("{h} {e} in all")));}}Ok(ad)}#[inline]pub fn records<const N:usize>(&mut self,e:&str,h:usize,ah:[Field;N],mut l:impl FnMut([u32;N]),)->Result<()>{let mut a=0;let mut f=match self.cpu().q{Some(q)if h>=BJ=>Z::new(q,&ah),_=>None};let mut g=0;while a<h{if let Some(f)=f.as_mut().filter(|_|a>=g){let(b,bi)=f.read(self,h-a-1);for x in b{l(*r(x));}a+=b.len();if bi{g=a+BD;}else if!b.is_empty(){continue;}}let mut p=[0;N];for(d,k)in p.iter_mut().zip(&ah){*d=self.field(k).map_err(|o|o.after(a,h,e))?;}l(p);a+=1;}Ok(())}}
pub type D=[u8;64];const A:usize=4;pub trait K:Copy{type F:F;fn detect()->Option<Self>;fn run<T>(self,t:impl FnOnce()->T)->T;fn compare(self,m:&D,aa:Ordering,j:u8)->u64;fn members(self,m:&D,x:&[u8;16])->u64;fn vector(self,aq:[u64;A])->Self::F;fn broadcast(self,k:&[u8;16])->Self::F;#[inline(always)]fn splat(self,r:u64)->Self::F{self.vector([r;A])}}pub trait F:Copy{fn half_lanes(self)->[u32;2*A];fn is_zero(self)->bool;fn and(self,l:Self)->Self;fn or(self,l:Self)->Self;fn xor(self,l:Self)->Self;fn saturating_sub(self,w:Self)->Self;fn shuffle(self,aj:Self)->Self;fn minus(self,l:Self)->Self;fn decimals(self,l:Self)->Self;}
use std::{{array,fmt,io,str,thread},any::{TypeId},cell::{Cell,RefCell},cmp::{Ordering},cmp::Ordering::{Equal,Less},convert::{TryFrom,TryInto},fmt::{Arguments,Display},io::{ErrorKind,Read,Write,stdin},marker::{PhantomData},mem::{transmute,transmute_copy},num::{ParseFloatError,ParseIntError},ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull,RangeInclusive,RangeTo,RangeToInclusive,Sub},process::{ExitCode},str::{FromStr},sync::atomic::{AtomicU64,AtomicUsize},sync::atomic::Ordering::{Acquire,Relaxed,Release}};}}
