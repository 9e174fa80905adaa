// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum bbbed32e.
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
for(half,levels)in self.halves.iter_mut().enumerate(){
for&(score,towns)in
levels.iter().filter(|level|!level.1.and(self.border).is_empty())
{
towns.and(self.border).for_each(|town|{
let other=sparse.score(town,half);
if*other>score{
self.raised.push((*other,town));
}
*other=score.max(*other);
});
}
self.raised.drain(..).for_each(|(score,town)|place(levels,score,town));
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
for(index,mut word)in self.0.into_iter().enumerate(){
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
#[allow(dead_code, unused_imports, unreachable_pub)] mod __bundled {
pub mod common_io{#![warn(unsafe_op_in_unsafe_fn)]pub use self::error::{Error,Fault,Result};pub use self::input::scanner::Scanner;pub use self::input::typed::Readable;pub use self::output::printer::Printer;pub use self::tuned::cpu::Cpu;pub use self::tuned::field::Field;pub use self::run::ho as run;
mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(Fault),Ended(Fault),Read(io::Error),Write(io::Error),}#[derive(Clone,Debug,PartialEq,Eq)]pub struct Fault{pub line:u64,pub column:u64,pub message:String,}impl fmt::Display for Fault{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{write!(f,"{}:{}: {}",self.line,self.column,self.message)}}impl Error{pub fn line(&self)->Option<u64>{Some(self.fault()?.line)}pub fn column(&self)->Option<u64>{Some(self.fault()?.column)}fn fault(&self)->Option<&Fault>{match self{Error::Invalid(fault)|Error::Ended(fault)=>Some(fault),_=>None,}}pub fn quote(ah:&[u8])->String{let m=String::from_utf8_lossy(ah);let shown:String=m.chars().take(24).collect();let more=if shown.len()<m.len(){"..."}else{""};format!("{shown:?}{more}")}pub fn report(self,source:&str)->ExitCode{let message=match&self{Error::Write(cause)if cause.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)=>format!("{source}: {self}"),_=>format!("{source}:{self}"),};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}#[cold]pub fn after(mut self,an:usize,count:usize,things:&str)->Error{if let Error::Ended(fault)=&mut self{let left=count.saturating_sub(an);fault.message+=&format!("; {left} of {count} {things} missing");}self}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(fault)|Error::Ended(fault)=>write!(f,"{fault}"),Error::Read(cause)=>write!(f,"cannot read: {cause}"),Error::Write(cause)=>write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}}
mod input{
pub mod block{use std::convert::TryInto;pub const O:usize=64;#[inline(always)]pub fn u<T,const N:usize>(dd:&[T])->&[T;N]{dd[..N].try_into().unwrap()}}
mod floats{use super::block::u;use super::integers::Z;use super::ranges::ValueRange;use super::scanner::Scanner;use super::vector::{ad,bd};use super::super::error::{Error,Result};use std::ops::{RangeFull,RangeInclusive};static AU:[f64;16]=[1e0,1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12,1e13,1e14,1e15];const AD:RangeInclusive<f64> =f64::MIN..=f64::MAX;impl ValueRange<f64>for RangeFull{fn inclusive(self)->RangeInclusive<f64>{AD}}impl Scanner<'_>{#[inline(always)]pub fn float(&mut self,name:&str,z:impl ValueRange<f64>)->Result<f64>{let z=z.inclusive();let k=self.bv(Z)?;let dz=| |self.ea().filter(|number:&f64|number.is_finite());match self.hr(k).or_else(dz){Some(number)if z.contains(&number)=>Ok(number),_=>Err(self.ij(name,z)),}}#[inline(always)]fn hr(&self,k:usize)->Option<f64>{let cx:&[u8;32]=self.et();let cr=self.ej()[0]==b'-';let k=k.wrapping_sub(cr.into());let x=u(&cx[16..]);let cg=(bd(x,b'.')as u16).leading_zeros()as usize;let bb=match k{1..=15 if cg>=k=>ad(x,k)?as i64 as f64,2..=16 if cg<k=>{let ih=ad(u(&cx[15-cg..]),k-1-cg)?;let fm=AU[cg];(ih as i64 as f64*fm+ad(x,cg)?as i64 as f64)/fm}_=>return None,};Some(f64::from_bits(bb.to_bits()|(u64::from(cr)<<63)))}#[cold]fn ij(&self,name:&str,z:RangeInclusive<f64>)->Error{if z==AD{return self.reject(name);}let fp=|limit:&f64|format!("{limit:?}").trim_end_matches(".0").to_owned();self.fi(name,fp(z.start())..=fp(z.end()))}}}
mod integers{use super::block::u;use super::ranges::ValueRange;use super::scanner::Scanner;use super::vector::ad;use super::super::error::{Error,Result};use std::convert::TryFrom;use std::fmt::Display;use std::ops::RangeInclusive;use std::str::{self,FromStr};pub const Z:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,z:impl ValueRange<T>)->Result<T>where T:TryFrom<i128>+FromStr+PartialOrd+Display,{let z=z.inclusive();let k=self.bv(Z)?;let number=match self.hs(k,T::try_from(-1).is_ok()){Some(number)=>T::try_from(number.into()).ok(),None=>self.hk(),};match number{Some(number)if z.contains(&number)=>Ok(number),_=>Err(self.fi(name,z)),}}#[inline(always)]fn hs(&self,k:usize,gs:bool)->Option<i64>{let cx:&[u8;32]=self.et();let cr=gs&&self.ej()[0]==b'-';let x=u(&cx[16..]);let bb=match k.wrapping_sub(cr.into()){count@1..=16=>ad(x,count)?as i64,count@17..=19=>{let y=ad(u(cx),count-16)?;i64::try_from(y*10_u64.pow(16)+ad(x,16)?).ok()?}_=>return None,};let fh=-i64::from(cr);Some((bb^fh)-fh)}#[cold]fn hk<T:TryFrom<i128>+FromStr>(&self)->Option<T>{self.ea().map_or_else(| |self.ea(),|number:i128|T::try_from(number).ok())}#[inline(never)]pub(super)fn ea<T:FromStr>(&self)->Option<T>{let m=str::from_utf8(self.ah()).ok()?;m.parse().ok().filter(|_|m.len()<=Z)}#[cold]#[inline(never)]pub(super)fn fi<T:Display>(&self,name:&str,z:RangeInclusive<T>)->Error{self.reject(format_args!("{name} from {} to {}",z.start(),z.end()))}}}
mod lines{use super::scanner::Scanner;use super::words::R;use super::super::error::Result;impl Scanner<'_>{#[inline]pub fn line(&mut self,name:&str,limit:usize)->Result<&[u8]>{match self.eo(limit)?{Some(k)if k<=limit=>Ok(&self.ah()[..k]),Some(_)=>Err(self.el(name,limit)),None=>Err(self.reject(name)),}}#[inline]pub fn next_line(&mut self)->Result<Option<&str> >{match self.eo(R)?{Some(k)if k>R=>Err(self.el("a line",R)),Some(k)=>Ok(Some(&self.dy("a line",k)?[..k])),None=>Ok(None),}}}}
mod lists{use super::ranges::ValueRange;use super::scanner::Scanner;use super::super::error::Result;use std::{convert::TryFrom,fmt::Display,str::FromStr};const AS:usize=16<<20;impl Scanner<'_>{#[inline]pub fn ints<T>(&mut self,name:&str,count:usize,z:impl ValueRange<T>)->Result<Vec<T> >where T:TryFrom<i128>+FromStr+PartialOrd+Display+Copy,{let z=z.inclusive();self.ef("numbers",count,|q|q.int(name,z.clone()))}#[inline(always)]pub(super)fn ef<T>(&mut self,things:&str,count:usize,bt:impl Fn(&mut Scanner)->Result<T>,)->Result<Vec<T> >{let gt=count.saturating_mul(std::mem::size_of::<T>())<=AS;let mut dw=Vec::with_capacity(if gt{count}else{0});for an in 0..count{match bt(self){Ok(cs)=>dw.push(cs),Err(ai)=>return Err(ai.after(an,count,things)),}}Ok(dw)}}}
mod place{use super::spaces::cq;#[derive(Clone,Copy)]pub struct Place{pub line:u64,pub column:u64,co:bool,}impl Place{pub fn start_of(line:u64)->Place{Place{line,column:1,co:false}}pub fn after(self,m:&[u8],bu:usize)->Place{if m.is_empty(){return self;}let co=m.ends_with(b"\r");let hu=m[0]==b'\n'&&!self.co;let gn=go(&m[bu.min(m.len()).saturating_sub(1)..]);let ag=u64::from(hu)+gn+u64::from(co);let column=if ag==0&&m[0]!=b'\n'{self.column+es(m)}else{1+m.rsplit(|&j|cq(j)).next().map_or(0,es)};Place{line:self.line+ag,column,co}}}fn go(m:&[u8])->u64{const M:usize=64;let eu=|by:u8,j:u8|u8::from((by==b'\r')|(j==b'\n'));let mut fr=0;for(by,l)in m.chunks(255*M).zip(m[1..].chunks(255*M)){let mut dr=[0;M];for(by,l)in by.chunks_exact(M).zip(l.chunks_exact(M)){for ax in 0..M{dr[ax]+=eu(by[ax],l[ax]);}}for i in l.len()/M*M..l.len(){dr[i%M]+=eu(by[i],l[i]);}fr+=dr.iter().map(|&count|u64::from(count)).sum::<u64>();}fr}fn es(m:&[u8])->u64{if m.is_ascii(){return m.len()as u64;}let gc=m.iter().filter(|&j|(0x80..0xc0).contains(j)).count();let he=m.windows(3).filter(|&hz|hz=="\u{feff}".as_bytes()).count();(m.len()-gc-he)as u64}}
mod ranges{use super::super::integer::Integer;use std::ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull};use std::ops::{RangeInclusive,RangeTo,RangeToInclusive};pub trait ValueRange<T>{fn inclusive(self)->RangeInclusive<T>;}impl<T>ValueRange<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:Integer>ValueRange<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let x=match self.start_bound(){Bound::Included(&x)=>x,_=>T::MIN,};match self.end_bound(){Bound::Included(&y)=>x..=y,Bound::Excluded(&p)if p>T::MIN=>x..=p-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>x..=T::MAX,}}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);}
pub mod scanner{use super::block::{O,u};use super::place::Place;use super::spaces::{self,X,cq,df};use super::super::error::{Error,Fault,Result};use std::cell::Cell;use std::fmt::{self,Display};use std::io::{ErrorKind,Read};use std::ops::Range;const W:usize=32*1024;pub const P:usize=32;pub struct Scanner<'t>{source:Box<dyn Read+'t>,bp:bool,l:Vec<u8>,ac:usize,p:usize,aw:usize,o:usize,al:u64,ag:u64,bz:Cell<usize>,cj:usize,cf:Place,dm:usize,da:bool,bq:bool,}impl<'t>Scanner<'t>{pub fn new(source:impl Read+'t)->Self{Scanner{source:Box::new(source),bp:false,l:vec![0;P+W+P],ac:P,p:P,aw:P,o:0,al:0,ag:0,bz:Cell::new(0),cj:P,cf:Place::start_of(1),dm:0,da:false,bq:false,}}#[inline(always)]pub(crate)fn bv(&mut self,limit:usize)->Result<usize>{if self.ag==0{self.hd();if self.ag==0{self.fy(limit)?;return Ok(self.p-self.ac);}}self.ac=self.o+self.al.trailing_zeros()as usize;self.p=self.o+self.ag.trailing_zeros()as usize;self.al&=self.al-1;self.ag&=self.ag-1;Ok(self.p-self.ac)}#[inline(always)]fn hd(&mut self){let(w,ay)=spaces::ae(self.az(),self.bp);let ex=(w<<1)|1;self.o=self.p;self.al=!w&ex&ay;self.ag=w&!ex&ay;}fn fy(&mut self,limit:usize)->Result<()>{loop{let dc=self.is_drained();self.cd(self.bz.get());if!dc||!self.cw()?{break;}}let bg=limit.max(100).saturating_add(1);loop{self.p+=spaces::ie(self.az());let(w,ay)=spaces::ae(self.az(),self.bp);self.p+=(w|!ay).trailing_zeros()as usize;let gr=w&ay!=0||self.p-self.ac>=bg;if gr||(ay==0&&!self.cw()?){self.ew(bg);return Ok(());}}}pub(crate)fn eo(&mut self,limit:usize)->Result<Option<usize> >{if self.da||self.p>P{self.gz()?;}else if self.ei()?==3&&self.az().starts_with("\u{feff}".as_bytes()){self.cd(P+3);}self.da=true;let bg=limit.saturating_add(2);loop{self.p+=spaces::ha(self.az());if self.p<self.aw||self.p-self.ac>=bg||!self.cw()?{break;}}self.ew(bg);let k=self.p-self.ac-usize::from(self.ah().ends_with(&[X]));if k==0&&self.p==self.aw{self.cd(self.p);return Ok(None);}Ok(Some(k))}#[inline]fn ew(&mut self,bg:usize){let k=bg.min(self.p-self.ac);self.p=self.ac+k;if k>8*O{self.dq(self.ac);self.dm=k;}}fn gz(&mut self)->Result<()>{loop{self.cd(self.p);let au=self.ei()?;self.p+=au;if self.ah()==b"\r"&&self.ei()?==1&&self.az()[0]==b'\n'{self.p+=1;}if au==0||cq(self.l[self.ac]){self.cd(self.p);return Ok(());}}}#[inline]fn ei(&mut self)->Result<usize>{loop{match spaces::au(self.az(),self.bp){Some(au)=>return Ok(au),None=>self.cw()?,};}}#[inline]pub fn at_end(&mut self)->Result<bool>{while self.al==0&&self.is_drained(){if!self.cw()?{return Ok(true);}}Ok(false)}pub fn is_drained(&self)->bool{let mut v=self.p.max(self.bz.get());loop{let(w,ay)=spaces::ae(&self.l[v..self.aw],self.bp);v+=(w&ay).trailing_ones()as usize;if!w&ay!=0||ay==0{self.bz.set(v);return ay==0;}}}#[cold]fn cw(&mut self)->Result<bool>{if self.bp{return Ok(false);}let cm=self.ac-P;if cm>0{self.dq(self.ac);self.cj=P;self.da=true;self.l.copy_within(self.ac..self.aw,P);self.bz.set(self.bz.get().saturating_sub(cm));self.ac-=cm;self.p-=cm;self.aw-=cm;}if self.aw+P==self.l.len(){self.l.resize(2*self.aw,0);}let hc=self.l.len()-P;let aq=&mut self.l[self.aw..hc];match self.source.read(aq){Ok(0)=>self.bp=true,Ok(count)=>self.aw+=count.min(aq.len()),Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}Ok(true)}#[inline(always)]fn cd(&mut self,ap:usize){self.ac=ap;self.p=ap;self.al=0;self.ag=0;}#[inline(always)]pub(crate)fn ah(&self)->&[u8]{self.dj(self.ac..self.p)}#[inline(always)]pub(crate)fn et(&self)->&[u8;P]{u(self.dj(self.p-P..self.p))}#[inline(always)]pub(crate)fn ej(&self)->&[u8;P]{u(self.dj(self.ac..self.ac+P))}#[allow(unsafe_code)]#[inline(always)]fn dj(&self,z:Range<usize>)->&[u8]{if cfg!(any(debug_assertions,not(target_arch="x86_64"))){return&self.l[z];}unsafe{self.l.get_unchecked(z)}}#[inline(always)]pub(crate)fn az(&self)->&[u8]{self.dj(self.p..self.aw)}pub(crate)fn hw(&mut self,bu:usize,k:usize){assert!(k<=self.az()[bu..].len());self.cd(self.p+bu);self.p+=k;}pub(crate)fn hv(&mut self,bu:usize,k:usize,count:usize){self.dq(self.p+bu);self.hw(bu+k-1,0);self.cf=Place::start_of(self.cf.line+count as u64-1);self.cj=self.p;}pub(crate)fn hp(&mut self,bq:bool){self.bq=bq;}pub(crate)fn bq(&self)->bool{self.bq}fn dq(&mut self,fs:usize){self.cf=self.eb(fs);self.cj=fs;self.dm=0;}fn eb(&self,ap:usize)->Place{self.cf.after(&self.l[self.cj..ap],self.dm)}#[cold]pub fn reject(&self,expected:impl Display)->Error{self.hm(df(self.ah()),&expected)}pub(crate)fn hm(&self,fg:usize,expected:&dyn Display)->Error{let Place{line,column,..}=self.eb(self.ac+fg);let fault=|found:&str|Fault{line,column,message:format!("expected {expected}, found {found}"),};match&self.ah()[fg..]{[]if self.p==self.aw=>Error::Ended(fault("the end of the input")),[]=>Error::Invalid(fault("an empty line")),ah=>Error::Invalid(fault(&Error::quote(ah))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let Place{line,column,..}=self.eb(self.ac);write!(f,"Scanner {{ last_token_at: {line}:{column}, .. }}")}}}
pub mod spaces{use super::block::{O,u};use super::vector::{bw,bd};pub const X:u8=0x1a;#[inline(always)]pub fn db(j:u8)->bool{matches!(j,b' '|b'\t'..=b'\r')}#[inline(always)]pub fn cq(j:u8)->bool{matches!(j,b'\n'|b'\r')}#[inline(always)]pub fn df(m:&[u8])->usize{m.iter().take_while(|& &j|db(j)).count()}#[inline]pub fn au(m:&[u8],cp:bool)->Option<usize>{match*m{[]|[X|0xc2|0xe2|0xe3|0xef]|[0xe2..=0xef,0x80..=0xbf]if!cp=>None,[X]=>Some(1),[X,j,..]|[j,..]if db(j)=>Some(1),[0xc2,0xa0,..]=>Some(2),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe2,0x81,0xa0,..]|[0xe3,0x80,0x80,..]|[0xef,0xbb,0xbf,..]=>Some(3),_=>Some(0),}}#[inline(always)]pub fn ae(m:&[u8],cp:bool)->(u64,u64){if m.len()>=O{if let(w,true)=bw(u(m)){return(w,!0);}}ib(m,cp)}fn ib(m:&[u8],cp:bool)->(u64,u64){let mut fj=[0;O];let k=m.len().min(O);let o=if k<O{fj[..k].copy_from_slice(m);&fj}else{u(m)};let cc=|j|bd(o,j);let gm=cc(0xe3)&((cc(0x80)>>1)|(1<<k.saturating_sub(1)));let mut cz=gm|cc(X)|cc(0xc2)|cc(0xe2)|cc(0xef);let mut w=bw(o).0;while cz!=0{let v=cz.trailing_zeros()as usize;match au(&m[v..],cp){Some(au)if v+au<=O=>w|=((1<<au)-1)<<v,_=>return(w,(1<<v)-1),}cz&=cz-1;}(w,if k<O{(1<<k)-1}else{!0})}#[inline(always)]pub fn ie(m:&[u8])->usize{let gv=|o:& &[u8]|o.iter().fold(0,|dp,&j|dp|u8::from(j as i8<=32))==0;O*m.chunks_exact(O).take_while(gv).count()}#[inline(always)]pub fn ha(m:&[u8])->usize{let mut k=0;for o in m.chunks_exact(O).map(u::<u8,O>){if o.iter().fold(u8::MAX,|gy,&j|gy.min(j))<=b'\r'{let ag=bd(o,b'\n')|bd(o,b'\r');if ag!=0{return k+ag.trailing_zeros()as usize;}}k+=O;}k+m[k..].iter().take_while(|& &j|!cq(j)).count()}}
pub mod typed{use super::scanner::Scanner;use super::words::R;use super::super::error::Result;use super::super::integer::Integer;const MOST_EMPTY_ROWS:usize=10_000_000;pub trait Readable:Sized{fn read_from(q:&mut Scanner)->Result<Self>;#[inline]fn list_from(q:&mut Scanner,count:usize)->Result<Vec<Self> >{q.ef("items",count,Self::read_from)}}impl Scanner<'_>{#[inline(always)]pub fn read<T:Readable>(&mut self)->Result<T>{T::read_from(self)}#[inline]pub fn list<T:Readable>(&mut self,count:usize)->Result<Vec<T> >{T::list_from(self,count)}pub fn table<T:Readable>(&mut self,fb:usize,au:usize)->Result<Vec<Vec<T> > >{if au==0&&fb>MOST_EMPTY_ROWS{return Err(self.reject(format_args!("at most {MOST_EMPTY_ROWS} rows of width 0")));}self.ef("rows",fb,|q|T::list_from(q,au))}}impl<T:Integer>Readable for T{#[inline(always)]fn read_from(q:&mut Scanner)->Result<T>{q.int("a whole number",..)}#[inline]fn list_from(q:&mut Scanner,count:usize)->Result<Vec<T> >{q.ints("a whole number",count,..)}}macro_rules!readable{($($type:ty:$input:ident=>$read:expr,)*)=>{$(impl Readable for$type{#[inline(always)]fn read_from($input:&mut Scanner)->Result<Self>{$read}})*};}readable!{f64:q=>q.float("a number",..),char:q=>q.char("a word"),String:q=>q.string("a word",R),Vec<u8>:q=>Ok(q.word("a word",R,|_|true)?.to_vec()),Vec<char>:q=>Ok(q.next_word()?.chars().collect()),}impl<T:Readable,const N:usize>Readable for[T;N]{#[inline(always)]fn read_from(q:&mut Scanner)->Result<Self>{let mut dd=[();N].map(|()|None);for cs in&mut dd{*cs=Some(T::read_from(q)?);}Ok(dd.map(|cs|cs.expect("every item is read")))}}macro_rules!tuples{()=>{};($first:ident$($other:ident)*)=>{impl<$first:Readable,$($other:Readable),*>Readable for($first,$($other),*){#[inline(always)]fn read_from(q:&mut Scanner)->Result<Self>{Ok(($first::read_from(q)?,$($other::read_from(q)?),*))}}tuples!($($other)*);};}tuples!(A B C D E F G H I J K L);}
pub mod vector{#[cfg(not(target_arch="x86_64"))]pub use self::portable::{bw,ad,bd};#[cfg(target_arch="x86_64")]pub use self::sse2::{bw,ad,bd};
pub mod portable{use super::super::super::input::block::{O,u};#[inline(always)]pub fn bw(o:&[u8;O])->(u64,bool){let fc=|j:u8|(j==b' ')|(b'\t'..=b'\r').contains(&j);let gu=|dn:bool,&j:&u8|dn&(fc(j)|(j as i8>32));(ae(o,fc),o.iter().fold(true,gu))}#[inline(always)]pub fn bd<const N:usize>(l:&[u8;N],bi:u8)->u64{ae(l,|j|j==bi)}#[inline(always)]pub fn ad(l:&[u8;16],count:usize)->Option<u64>{let y=cb(u(l),count.saturating_sub(8))?;Some(y*100_000_000+cb(u(&l[8..]),count.min(8))?)}#[inline(always)]fn cb(l:&[u8;8],count:usize)->Option<u64>{const AC:u64=u64::MAX/255;let gx=u64::MAX.checked_shl(64-8*count as u32).unwrap_or(0);let aa=(u64::from_le_bytes(*l)^(AC*0x30))&gx;let br=(aa.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let ao=(br.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;let fw=(aa.wrapping_add(AC*(127-9))|aa)&(AC*0x80);(fw==0).then_some(ao.wrapping_mul((10_000<<32)+1)>>32)}#[inline(always)]pub fn ae<const N:usize>(l:&[u8;N],ek:impl Fn(u8)->bool)->u64{const AO:u64=0x0102_0408_1020_4080;let mut fl=[[0;8];8];for i in 0..N{fl[i/8][i%8]=u8::from(ek(l[i]));}let gi=|cn|(u64::from_le_bytes(cn).wrapping_mul(AO)>>56)as u8;u64::from_le_bytes(fl.map(gi))}}
#[cfg(target_arch="x86_64")]mod sse2{#![allow(unsafe_code)]use super::super::super::input::block::{O,u};use std::arch::x86_64::*;#[inline(always)]fn dg(l:&[u8])->__m128i{unsafe{std::mem::transmute::<[u8;16],__m128i>(*u(l))}}#[inline(always)]pub fn bw(o:&[u8;O])->(u64,bool){unsafe{let mut ae=0;let mut em=_mm_setzero_si128();for v in[0,16,32,48]{let l=dg(&o[v..]);let hg=_mm_add_epi8(l,_mm_set1_epi8(127-13));let gd=_mm_cmpgt_epi8(hg,_mm_set1_epi8(127-5));let w=_mm_or_si128(gd,_mm_cmpeq_epi8(l,_mm_set1_epi8(32)));let gp=_mm_cmplt_epi8(l,_mm_set1_epi8(33));em=_mm_or_si128(em,_mm_xor_si128(gp,w));ae|=(_mm_movemask_epi8(w)as u64)<<v;}(ae,_mm_movemask_epi8(em)==0)}}#[inline(always)]pub fn bd<const N:usize>(l:&[u8;N],bi:u8)->u64{let mut ae=0;for fk in 0..N/16{let l=dg(&l[16*fk..]);let aj=unsafe{_mm_movemask_epi8(_mm_cmpeq_epi8(l,_mm_set1_epi8(bi as i8)))};ae|=(aj as u64)<<(16*fk);}ae}#[inline(always)]pub fn ad(l:&[u8;16],count:usize)->Option<u64>{const AQ:&[[u8;16];2]=&[[0;16],[0xff;16]];let gw=unsafe{std::mem::transmute::<&[[u8;16];2],&[u8;32]>(AQ)};unsafe{let aa=_mm_xor_si128(dg(l),_mm_set1_epi8(b'0' as i8));let aa=_mm_and_si128(aa,dg(&gw[count..]));if _mm_movemask_epi8(_mm_adds_epu8(aa,_mm_set1_epi8(127-9)))!=0{return None;}let br=_mm_srli_epi16::<8>(_mm_mullo_epi16(aa,_mm_set1_epi16((10<<8)+1)));let ao=_mm_madd_epi16(br,_mm_set1_epi32((1<<16)+100));let gf=_mm_madd_epi16(_mm_packs_epi32(ao,ao),_mm_set1_epi32((1<<16)+10_000));let er=_mm_cvtsi128_si64(gf)as u64;Some((er&0xffff_ffff)*100_000_000+(er>>32))}}}}
mod words{use super::block::u;use super::scanner::Scanner;use super::super::error::{Error,Result};use std::str;pub const R:usize=100_000_000;const AJ:usize=24;impl Scanner<'_>{#[inline]pub fn char(&mut self,name:&str)->Result<char>{self.bv(4)?;let hi=match self.ah(){&[j]if j.is_ascii()=>Some(char::from(j)),bc=>str::from_utf8(bc).ok().and_then(|bc|bc.parse().ok()),};hi.ok_or_else(| |self.reject(format_args!("{name} (one character)")))}#[inline(always)]pub fn string(&mut self,name:&str,limit:usize)->Result<String>{let k=self.word(name,limit,|_|true)?.len();let mut bc=self.dy(name,k)?.to_owned();bc.truncate(k);Ok(bc)}#[inline(always)]pub fn next_word(&mut self)->Result<&str>{let k=self.word("a word",R,|_|true)?.len();Ok(&self.dy("a word",k)?[..k])}#[inline(always)]pub(super)fn dy(&self,name:&str,k:usize)->Result<&str>{match ga(u(self.ej())).filter(|_|k<=AJ){Some(m)=>Ok(m),None=>str::from_utf8(&self.ah()[..k]).map_err(|_|self.reject(format_args!("{name} in UTF-8"))),}}#[inline(always)]pub fn word(&mut self,name:&str,limit:usize,fx:impl Fn(&[u8])->bool,)->Result<&[u8]>{let k=self.bv(limit)?;if k==0||!fx(self.ah()){Err(self.reject(name))}else if k>limit{Err(self.el(name,limit))}else{Ok(self.ah())}}#[cold]pub(super)fn el(&self,name:&str,limit:usize)->Error{self.reject(format_args!("{name}, of length {limit} at most"))}}#[allow(unsafe_code)]#[inline(always)]fn ga(l:&[u8;AJ])->Option<&str>{let cn=|v:usize|u64::from_le_bytes(*u(&l[v..]));let ia=(cn(0)|cn(8)|cn(16))&0x8080_8080_8080_8080;(ia==0).then(| |unsafe{str::from_utf8_unchecked(l)})}}}
mod integer{use std::convert::{TryFrom,TryInto};use std::{fmt::Display,ops::Sub,str::FromStr};pub trait Integer:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl Integer for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);}
mod output{
pub mod printer{use super::super::integer::Integer;use std::io::{Result,Write};const W:usize=64*1024;const AG:usize=32;const AN:u64=u64::from_le_bytes([b'0';8]);static AE:[u32;10_000]={let mut am=[0;10_000];let mut n=0;while n<10_000{am[n as usize]=(n/1000)|((n/100%10)<<8)|((n/10%10)<<16)|((n%10)<<24);n+=1;}am};pub struct Printer<'t>{bn:&'t mut dyn Write,cy:Box<[u8;W]>,k:usize,}impl<'t>Printer<'t>{#[inline]pub fn new(bn:&'t mut dyn Write)->Self{Printer{bn,cy:Box::new([0;W]),k:0}}#[inline(always)]pub fn int(&mut self,number:impl Integer,bj:u8)->Result<()>{let ft:i128=number.try_into().unwrap_or(i128::MAX);let bb=match u64::try_from(ft.unsigned_abs()){Ok(bb)=>bb,Err(_)=>return write!(self,"{number}").and_then(|()|self.write_all(&[bj])),};if self.k>W-AG{self.flush()?;}let aq=&mut self.cy[self.k..][..AG];aq[0]=b'-';let mut p=usize::from(ft<0);if bb<100_000_000{p=ee(aq,p,bb);}else{let y=bb/100_000_000;if y<100_000_000{p=ee(aq,p,y);}else{p=ee(aq,p,y/100_000_000);p=ed(aq,p,cb(y%100_000_000),8);}p=ed(aq,p,cb(bb%100_000_000),8);}aq[p]=bj;self.k+=p+1;Ok(())}pub fn ints(&mut self,bm:&[impl Integer])->Result<()>{for&number in bm{self.int(number,b' ')?;}self.k-=usize::from(!bm.is_empty());self.write_all(b"\n")}}#[inline(always)]fn cb(be:u64)->u64{let be=be as u32;u64::from(AE[(be/10_000)as usize])|(u64::from(AE[(be%10_000)as usize])<<32)}#[inline(always)]fn ee(aq:&mut[u8],v:usize,be:u64)->usize{let ad=cb(be);let fv=(ad|(1<<56)).trailing_zeros()as usize/8;ed(aq,v,ad>>(8*fv),8-fv)}#[inline(always)]fn ed(aq:&mut[u8],v:usize,ad:u64,count:usize)->usize{aq[v..v+8].copy_from_slice(&(ad|AN).to_le_bytes());v+count}impl Write for Printer<'_>{fn write(&mut self,l:&[u8])->Result<usize>{if self.k==W{self.flush()?;}let count=(&mut self.cy[self.k..]).write(l)?;self.k+=count;Ok(count)}fn flush(&mut self)->Result<()>{let k=std::mem::take(&mut self.k);self.bn.write_all(&self.cy[..k])?;self.bn.flush()}}impl Drop for Printer<'_>{fn drop(&mut self){let _=self.flush();}}}}
mod run{use super::error::{Error,Result};use super::input::scanner::Scanner;use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;type Solver=fn(&mut Scanner,&mut dyn Write)->Result<()>;pub fn ho(eh:Solver)->ExitCode{hn(io::stdin().lock(),"<stdin>",eh)}pub fn hn(source:impl Read,name:&str,eh:Solver)->ExitCode{let mut bn=BufWriter::with_capacity(65*1024,io::stdout().lock());let ht=eh(&mut Scanner::new(source),&mut bn);let ai=match(ht,bn.flush()){(Ok(()),Ok(()))=>return ExitCode::SUCCESS,(Ok(())|Err(Error::Write(_)),Err(cause))=>{io::Error::new(cause.kind(),format!("cannot write the output: {cause}")).into()}(Err(ai),_)=>ai,};ai.report(name)}}
mod tuned{
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::simd::{Block,M,Simd,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Avx2(());#[derive(Clone,Copy)]pub struct Register(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn ii<T>(ba:impl FnOnce()->T)->T{ba()}impl Avx2{#[inline(always)]fn ez(self,o:&Block)->[Register;2]{let[x,y]=unsafe{transmute::<Block,[__m256i;2]>(*o)};[Register(x),Register(y)]}#[inline(always)]fn ae(self,[x,y]:[Register;2])->u64{let(x,y)=unsafe{(_mm256_movemask_epi8(x.0),_mm256_movemask_epi8(y.0))};let mut aj=[0;8];aj[..4].copy_from_slice(&x.to_le_bytes());aj[4..].copy_from_slice(&y.to_le_bytes());u64::from_le_bytes(aj)}}impl Simd for Avx2{type Vector=Register;fn detect()->Option<Avx2>{let gk=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");gk.then_some(Avx2(()))}#[inline(always)]fn run<T>(self,ba:impl FnOnce()->T)->T{unsafe{ii(ba)}}#[inline(always)]fn compare(self,o:&Block,bh:Ordering,j:u8)->u64{let[x,y]=self.ez(o);let j=self.splat(u64::from_le_bytes([j;8]));self.ae(match bh{Ordering::Less=>[j.greater_bytes(x),j.greater_bytes(y)],Ordering::Equal=>[x.equal_bytes(j),y.equal_bytes(j)],Ordering::Greater=>[x.greater_bytes(j),y.greater_bytes(j)],})}#[inline(always)]fn members(self,o:&Block,am:&[u8;16])->u64{let am=self.broadcast(am);let ec=self.splat(0x8040_2010_0804_0201);let mut aj=0;for&ey in&self.ez(o){let hq=Register(unsafe{_mm256_srli_epi16(ey.0,4)});let eq=ec.shuffle(hq.and(self.splat(0x0707_0707_0707_0707)));let found=am.shuffle(ey).and(eq).equal_bytes(eq);aj=(aj>>32)|((unsafe{_mm256_movemask_epi8(found.0)}as u64)<<32);}aj}#[inline(always)]fn vector(self,bl:[u64;M])->Register{Register(unsafe{transmute::<[u64;M],__m256i>(bl)})}#[inline(always)]fn broadcast(self,l:&[u8;16])->Register{Register(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(l.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,r:Self)->Self{Register(unsafe{$instruction(self.0,r.0)})})*};}impl Register{instructions!{equal_bytes:_mm256_cmpeq_epi8,greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn ao(self)->__m256i{unsafe{let br=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(br,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for Register{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,minus:_mm256_sub_epi64,}#[inline(always)]fn half_lanes(self)->[u32;2*M]{unsafe{transmute::<__m256i,[u32;2*M]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn decimals(self,r:Self)->Self{Register(unsafe{let ao=_mm256_packus_epi32(self.ao(),r.ao());let bm=_mm256_madd_epi16(ao,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(bm,0b11_01_10_00)})}}}
pub mod cpu{use super::portable::Portable;use super::simd::Simd;use super::super::input::block::u;use super::super::input::scanner::Scanner;use std::{cmp::Ordering,io::Read};#[cfg(target_arch="x86_64")]pub type Native=super::avx2::Avx2;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Native=super::neon::Neon;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Native=Portable;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(crate)s:Option<Native>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{s:None};pub fn detect()->Cpu{Cpu{s:Native::detect()}}#[inline(always)]pub fn run<T>(self,ba:impl FnOnce(Cpu)->T)->T{match self.s{Some(s)=>s.run(#[inline(always)]move| |ba(Cpu{s:Some(s)}),),None=>ba(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,o:&[u8],bh:Ordering,j:u8)->u64{match self.s{Some(s)=>s.compare(u(o),bh,j),None=>Portable.compare(u(o),bh,j),}}}impl<'t>Scanner<'t>{pub fn with_cpu(source:impl Read+'t,ck:Cpu)->Self{let mut ar=Scanner::new(source);ar.hp(ck.s.is_none());ar}pub fn cpu(&self)->Cpu{if self.bq(){Cpu::PORTABLE}else{Cpu::detect()}}}}
pub mod field{use std::ops::RangeInclusive;pub const Y:u8=u8::MAX;pub const U:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(crate)name:&'static str,pub(crate)x:u32,pub(crate)y:u32,pub(crate)bx:u32,pub(crate)ak:Option<[u8;U as usize]>,}impl Field{#[inline]pub fn int(name:&'static str,z:RangeInclusive<u32>)->Field{let(x,y)=z.into_inner();Field{name,x,y,bx:0,ak:None}}#[inline]pub fn index(name:&'static str,count:u32)->Field{Field{bx:1,..Field::int(name,1..=count)}}#[inline]pub fn letter(name:&'static str,ak:&[u8])->Field{let mut bf=[Y;U as usize];for(du,ap)in ak.iter().zip(0..Y){if du.is_ascii_alphabetic(){bf[usize::from(du%U)]=ap;}}Field{ak:Some(bf),..Field::int(name,0..=u32::MAX)}}#[inline(always)]pub(crate)fn fd(&self,j:u8)->Option<u8>{let ap=self.ak.as_ref()?[usize::from(j%U)];(j.is_ascii_alphabetic()&&ap!=Y).then_some(ap)}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::simd::{Block,M,Simd,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Neon;#[derive(Clone,Copy)]pub struct Registers([uint8x16_t;2]);#[inline(always)]fn ae(o:&Block,ek:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[t,af,c,bk]=transmute::<Block,[uint8x16_t;4]>(*o);let ig=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let aj=|l:uint8x16_t|vandq_u8(ek(l),ig);let ao=vpaddq_u8(vpaddq_u8(aj(t),aj(af)),vpaddq_u8(aj(c),aj(bk)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(ao,ao)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl Simd for Neon{type Vector=Registers;fn detect()->Option<Neon>{Some(Neon)}#[inline(always)]fn run<T>(self,ba:impl FnOnce()->T)->T{ba()}#[inline(always)]fn compare(self,o:&Block,bh:Ordering,j:u8)->u64{ae(o,|l|{neon!(match bh{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(l),vdupq_n_s8(j as i8)),Ordering::Equal=>vceqq_u8(l,vdupq_n_u8(j)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(l),vdupq_n_s8(j as i8)),})})}#[inline(always)]fn members(self,o:&Block,am:&[u8;16])->u64{const AT:[u8;16]=[1,2,4,8,16,32,64,128,0,0,0,0,0,0,0,0];let am=self.broadcast(am).0[0];let ec=self.broadcast(&AT).0[0];ae(o,|l|{let gg=neon!(vqtbl1q_u8(am,vandq_u8(l,vdupq_n_u8(15))));neon!(vtstq_u8(gg,vqtbl1q_u8(ec,vshrq_n_u8::<4>(l))))})}#[inline(always)]fn vector(self,bl:[u64;M])->Registers{Registers(unsafe{transmute::<[u64;M],[uint8x16_t;2]>(bl)})}#[inline(always)]fn broadcast(self,l:&[u8;16])->Registers{Registers([unsafe{transmute::<[u8;16],uint8x16_t>(*l)};2])}}impl Registers{#[inline(always)]fn cu(self,r:Self,dk:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{Registers([dk(self.0[0],r.0[0]),dk(self.0[1],r.0[1])])}#[inline(always)]fn cl(self)->Self{self.cu(self,|ad,_|{let hy=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let br=neon!(vpaddlq_u8(vmulq_u8(ad,hy)));let gl=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let ao=neon!(vpaddlq_u16(vmulq_u16(br,gl)));let hx=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(ao,hx))))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,r:Self)->Self{self.cu(r,|t,af|neon!($instruction(t,af)))})*};}impl Vector for Registers{instructions!{and:vandq_u8,or:vorrq_u8,xor:veorq_u8,saturating_sub:vqsubq_u8,}#[inline(always)]fn half_lanes(self)->[u32;2*M]{unsafe{transmute::<[uint8x16_t;2],[u32;2*M]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,bf:Self)->Self{self.cu(bf,|am,i|neon!(vqtbl1q_u8(am,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn minus(self,r:Self)->Self{self.cu(r,|t,af|{neon!(vreinterpretq_u8_u64(vsubq_u64(vreinterpretq_u64_u8(t),vreinterpretq_u64_u8(af))))})}#[inline(always)]fn decimals(self,r:Self)->Self{let[t,af]=self.cl().0;let[c,bk]=r.cl().0;Registers([t,c]).cu(Registers([af,bk]),|t,af|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(t),vreinterpretq_u32_u8(af))))})}}}
mod portable{use super::simd::{Block,M,Simd,Vector};use super::super::input::vector::portable::ae;use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct Portable;impl Simd for Portable{type Vector=Lanes;fn detect()->Option<Portable>{None}fn run<T>(self,ba:impl FnOnce()->T)->T{ba()}#[inline(always)]fn compare(self,o:&Block,bh:Ordering,j:u8)->u64{match bh{Ordering::Less=>ae(o,|r|(r as i8)<j as i8),Ordering::Equal=>ae(o,|r|r==j),Ordering::Greater=>ae(o,|r|r as i8>j as i8),}}#[inline(always)]fn members(self,o:&Block,am:&[u8;16])->u64{let gq=|c:u8|c.is_ascii()&&(am[usize::from(c%16)]>>(c/16))&1==1;o.iter().rev().fold(0,|aj,&j|(aj<<1)|u64::from(gq(j)))}fn vector(self,bl:[u64;M])->Lanes{Lanes(bl)}fn broadcast(self,l:&[u8;16])->Lanes{Lanes::ds(|i|l[i%16])}}#[derive(Clone,Copy)]pub struct Lanes([u64;M]);impl Lanes{fn j(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn ds(j:impl Fn(usize)->u8)->Lanes{Lanes(array::from_fn(|ax|u64::from_le_bytes(array::from_fn(|i|j(8*ax+i)))))}fn de(self,r:Lanes,dk:fn(u64,u64)->u64)->Lanes{Lanes(array::from_fn(|ax|dk(self.0[ax],r.0[ax])))}}impl Vector for Lanes{fn half_lanes(self)->[u32;2*M]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn is_zero(self)->bool{self.0==[0;M]}fn and(self,r:Self)->Self{self.de(r,|t,af|t&af)}fn or(self,r:Self)->Self{self.de(r,|t,af|t|af)}fn xor(self,r:Self)->Self{self.de(r,|t,af|t^af)}fn saturating_sub(self,fe:Self)->Self{Lanes::ds(|i|self.j(i).saturating_sub(fe.j(i)))}fn shuffle(self,bf:Self)->Self{Lanes::ds(|i|match bf.j(i){ap@0..=127=>self.j(i/16*16+usize::from(ap%16)),_=>0,})}fn minus(self,r:Self)->Self{self.de(r,u64::wrapping_sub)}fn decimals(self,r:Self)->Self{let fz=|number:u64,&ge:&u8|10*number+u64::from(ge);let cl=|ax:u64|ax.to_be_bytes().iter().fold(0,fz);let[t,af,c,bk]=self.0.map(cl);let[e,f,gh,gj]=r.0.map(cl);Lanes([t|af<<32,c|bk<<32,e|f<<32,gh|gj<<32])}}}
mod record_lines{use super::cpu::Native;use super::field::{U,Field,Y};use super::portable::Portable;use super::simd::{M,Simd,Vector};use super::super::input::block::u;use super::super::input::scanner::Scanner;use super::super::input::spaces::{db,df};use std::cmp::Ordering::{Equal,Less};const V:usize=16;const AI:usize=8;const Q:usize=4;const AH:usize=64+1+V;const AB:usize=256;const AA:usize=16;const AF:usize=64*AA;const AL:u32=8;const AK:usize=1<<AL;const AV:u64=(1<<63)|(1<<31);const AW:u8=0x80;type Values=[u32;M];#[derive(Clone,Copy)]#[repr(align(64))]struct Pattern{expected:[u8;V],ct:[u8;V],bo:[u64;M],}pub struct RecordLines<'t,S>{s:S,av:&'t[Field],bs:[[u64;M/2];3],ce:Vec<Pattern>,aa:[Values;AB],ca:usize,}impl RecordLines<'_,Native>{#[inline(never)]pub fn read(&mut self,q:&mut Scanner,bi:usize)->(&[Values],bool){self.s.run(#[inline(always)]move| |self.hl(q,bi),)}}impl<'t,S:Simd>RecordLines<'t,S>{pub fn new(s:S,av:&'t[Field])->Option<Self>{if av.len()>M{return None;}let mut bs=[[0;M/2];3];let mut ev=[b'\n';V];for(i,ab)in av.iter().enumerate(){for(bl,limit)in bs.iter_mut().zip([ab.x,ab.y,ab.bx]){bl[i/2]|=u64::from(limit.min(i32::MAX as u32))<<(i%2*32);}ev[2*i..][..2].copy_from_slice(b"0 ");}let ce=vec![Pattern::ff(&ev,av)?;AK];let aa=[[0;M];AB];Some(RecordLines{s,av,bs,ce,aa,ca:AF})}#[inline(always)]fn hl(&mut self,q:&mut Scanner,bi:usize)->(&[Values],bool){let dt=df(q.az());let mut eg=&q.az()[dt..];let(count,fa)=self.ci(&mut eg,bi);self.ca=AF.min(self.ca+count);let dh=fa&&!(self.ca>=AA&&self.gb(eg));if fa{self.ca=if dh{AA}else{self.ca-AA};}for(i,ab)in self.av.iter().enumerate(){if let Some(bf)=&ab.ak{for aa in&mut self.aa[..count]{aa[i]=bf[aa[i]as usize%usize::from(U)].into();if aa[i]==u32::from(Y){return(&[],true);}}}}if count>0{q.hv(dt,q.az().len()-dt-eg.len(),count);}(&self.aa[..count],dh)}#[inline(always)]fn ci(&mut self,m:&mut&[u8],bi:usize)->(usize,bool){let s=self.s;let ce=&self.ce[..AK];let mut count=0;let[[t,af],[c,bk],[e,f]]=self.bs;let x=s.vector([t,af,t,af]);let y=s.vector([c,bk,c,bk]);let bx=s.vector([e,f,e,f]);for be in self.aa[..bi.min(AB)].chunks_exact_mut(Q){if m.len()<AH{break;}let fu:&[u8;AH]=u(m);let(al,ch)=fq(s,fu);let mut en=s.splat(0);let mut dx=s.splat(0);let mut ad=[s.splat(0);Q];for i in 0..Q{let line=u(&fu[al[i]..]);let cv=&ce[ch[i]];let aa=s.broadcast(line).xor(s.broadcast(&cv.expected));en=en.or(aa.saturating_sub(s.broadcast(&cv.ct)));ad[i]=aa.shuffle(s.vector(cv.bo));}for hj in 0..Q/2{let i=2*hj;let bm=ad[i].decimals(ad[i+1]);dx=dx.or(bm.minus(x)).or(y.minus(bm));let aa=bm.minus(bx).half_lanes();be[i]=*u(&aa);be[i+1]=*u(&aa[M..]);}if!en.or(dx.and(s.splat(AV))).is_zero(){return(count,true);}count+=Q;*m=&m[al[Q]..];}(count,false)}#[cold]fn gb(&mut self,m:&[u8])->bool{let(al,ch)=fq(Portable,m);for i in 0..Q{match Pattern::ff(&m[al[i]..],self.av){Some(cv)=>self.ce[ch[i]]=cv,None=>return false,}}true}}#[inline(always)]fn fq(s:impl Simd,m:&[u8])->([usize;Q+1],[usize;Q]){const AP:u32=0x9ee2_3e53;let mut ag=s.compare(u(m),Equal,b'\n');let w=s.compare(u(m),Less,b'!');let mut al=[0;Q+1];let mut ch=[0;Q];for i in 0..Q{let ic=ag^ag.wrapping_sub(1);let w=(w&ic)>>(al[i]%64);ch[i]=((w as u32).wrapping_mul(AP)>>(32-AL))as usize;al[i+1]=ag.trailing_zeros()as usize+1;ag&=ag.wrapping_sub(1);}(al,ch)}impl Pattern{fn ff(m:&[u8],av:&[Field])->Option<Pattern>{let line=&m[..=m[..V].iter().position(|&j|j==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let mut expected=[0;V];let mut ct=[u8::MAX;V];expected[..line.len()].copy_from_slice(line);ct[..line.len()].fill(0);let mut bo=[[AW;AI];M];let mut v=0;let run=|v:usize,hh:bool|{line[v..].iter().take_while(|& &j|db(j)==hh).count()};for(bo,ab)in bo.iter_mut().zip(av){let(hb,hf,bg)=match ab.ak{None=>(b'0',9,AI),Some(_)=>(b'A'-1,2*U-1,1),};v+=run(v,true);let k=Some(run(v,false)).filter(|k|(1..=bg).contains(k))?;for source in bo[..k].iter_mut().rev(){*source=v as u8;expected[v]=hb;ct[v]=hf;v+=1;}}let bo=bo.map(u64::from_le_bytes);(v+run(v,true)==line.len()).then_some(Pattern{expected,ct,bo})}}}
mod records{use super::field::Field;use super::record_lines::RecordLines;use super::super::error::Result;use super::super::input::block::u;use super::super::input::scanner::Scanner;const AR:usize=2048;const AM:usize=1024;impl Scanner<'_>{#[inline(always)]pub fn field(&mut self,ab:&Field)->Result<u32>{if ab.ak.is_none(){return Ok(self.int(ab.name,ab.x..=ab.y)?-ab.bx);}self.bv(1)?;let ap=match*self.ah(){[j]=>ab.fd(j),_=>None,};ap.map(u32::from).ok_or_else(| |self.reject(ab.name))}pub fn letters(&mut self,things:&str,count:usize,ab:&Field)->Result<Vec<u8> >{let mut ak=Vec::new();while ak.len()<count{let an=ak.len();self.bv(count-an)?;let ah=self.ah();ak.extend(ah.iter().map_while(|&j|ab.fd(j)));if ah.is_empty()||ak.len()-an<ah.len(){return Err(self.reject(ab.name).after(an,count,things));}else if ak.len()>count{return Err(self.reject(format_args!("{count} {things} in all")));}}Ok(ak)}#[inline]pub fn records<const N:usize>(&mut self,things:&str,count:usize,av:[Field;N],mut dl:impl FnMut([u32;N]),)->Result<()>{let mut an=0;let mut dv=match self.cpu().s{Some(s)if count>=AR=>RecordLines::new(s,&av),_=>None,};let mut ep=0;while an<count{if let Some(dv)=dv.as_mut().filter(|_|an>=ep){let(di,dh)=dv.read(self,count-an-1);for aa in di{dl(*u(aa));}an+=di.len();if dh{ep=an+AM;}else if!di.is_empty(){continue;}}let mut fo=[0;N];for(id,ab)in fo.iter_mut().zip(&av){*id=self.field(ab).map_err(|ai|ai.after(an,count,things))?;}dl(fo);an+=1;}Ok(())}}}
mod simd{use std::cmp::Ordering;pub type Block=[u8;64];pub const M:usize=4;pub trait Simd:Copy{type Vector:Vector;fn detect()->Option<Self>;fn run<T>(self,ba:impl FnOnce()->T)->T;fn compare(self,o:&Block,bh:Ordering,j:u8)->u64;fn members(self,o:&Block,am:&[u8;16])->u64;fn vector(self,bl:[u64;M])->Self::Vector;fn broadcast(self,l:&[u8;16])->Self::Vector;#[inline(always)]fn splat(self,ax:u64)->Self::Vector{self.vector([ax;M])}}pub trait Vector:Copy{fn half_lanes(self)->[u32;2*M];fn is_zero(self)->bool;fn and(self,r:Self)->Self;fn or(self,r:Self)->Self;fn xor(self,r:Self)->Self;fn saturating_sub(self,fe:Self)->Self;fn shuffle(self,bf:Self)->Self;fn minus(self,r:Self)->Self;fn decimals(self,r:Self)->Self;}}}}
}
