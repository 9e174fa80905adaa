// Made by `cargo xtask bundle`, for `rustc --edition 2021 -O`. Checksum e34ce1d0.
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
pub mod common_io{#![warn(unsafe_op_in_unsafe_fn)]pub use self::error::{Error,Result};pub use self::input::Scanner;pub use self::tuned::cpu::Cpu;pub use self::tuned::field::Field;pub use self::run::run_on_standard_input as run;
mod convert{
mod batch{use super::digits::{self,NO_NUMBER,TAIL};use super::super::input::spaces::is_space;use super::super::tuned::cpu::first;use super::super::tuned::simd::{LANES,Simd};use std::ops::Range;const BLOCK:usize=64;const MOST_BLOCKS:usize=32;const STRIDE:usize=2;const MOST_TOKENS:usize=MOST_BLOCKS*BLOCK/2;const MOST_WORDS:usize=3;const ROOM:usize=MOST_TOKENS+BLOCK;pub struct Batch{pub next:usize,count:usize,blocks:usize,pub is_converted:bool,pub decimals:Vec<f64>,tokens:Box<Tokens>,}struct Tokens{bounds:[u32;ROOM+1],tails:[u64;ROOM],numbers:[i64;ROOM],}impl Batch{pub fn new()->Batch{let mut tokens=Box::new(Tokens{bounds:[0;ROOM+1],tails:[0;ROOM],numbers:[0;ROOM]});tokens.numbers[0]=NO_NUMBER;Batch{next:0,count:0,blocks:1,is_converted:false,decimals:Vec::new(),tokens}}pub fn clear(&mut self){self.next=0;self.count=0;self.tokens.bounds[0]=0;self.tokens.numbers[0]=NO_NUMBER;}#[inline(always)]fn bound(&self,index:usize)->usize{self.tokens.bounds[index]as usize}#[inline(always)]pub fn number_at(&self,position:usize)->Option<(i64,usize)>{let number=*self.tokens.numbers.get(self.next)?;(number!=NO_NUMBER&&self.bound(self.next)==position).then(| |(number,self.bound(self.next+1)))}#[inline(always)]pub fn ends(&self)->&[u32]{&self.tokens.bounds[1..self.count+LANES]}pub fn end(&self)->usize{self.bound(self.count)}#[inline(always)]pub fn skip_one(&mut self){self.next+=1;}#[inline(always)]pub fn unread(&self)->(&[i64],&[u64]){(&self.tokens.numbers[self.next..self.count],&self.tokens.tails[self.next..self.count])}#[inline(always)]pub fn take(&mut self,tokens:usize)->(usize,usize){self.next+=tokens;(self.bound(self.next-1),self.bound(self.next))}#[inline(always)]pub fn catch_up(&mut self,position:usize)->usize{while self.next<self.count&&self.bound(self.next)<position{self.next+=1;}self.count-self.next}#[inline(always)]pub fn is_at(&self,position:usize)->bool{self.next<self.count&&self.bound(self.next)==position}#[inline(always)]pub fn refill(&mut self,simd:impl Simd,text:&[u8],position:usize){let has_room=position>=MOST_WORDS*TAIL&&text.len()>=position+BLOCK;if has_room&&is_space(text[position])&&u32::try_from(text.len()).is_ok(){let follows_on=position<=self.bound(0)+self.blocks*BLOCK;self.blocks=if follows_on{MOST_BLOCKS.min(2*self.blocks)}else{1};self.tokens.bounds[0]=position as u32;self.next=0;self.is_converted=false;self.decimals.clear();simd.run(#[inline(always)]| |self.find_tokens(simd,&text[position-TAIL..]),);}}#[inline(always)]fn find_tokens(&mut self,simd:impl Simd,text:&[u8]){let origin=self.bound(0);let mut count=0;let mut most=0;let mut space_before=1;for(block,window)in(0..self.blocks).zip(text.windows(TAIL+BLOCK).step_by(BLOCK)){let spaces=simd.spaces(first(&window[TAIL..]));let mut ends=spaces&!((spaces<<1)|space_before);space_before=spaces>>(BLOCK-1);let found=ends.count_ones()as usize;most=most.max(found);let tails=&mut self.tokens.tails[count%MOST_TOKENS..][..BLOCK];let bounds=&mut self.tokens.bounds[count%MOST_TOKENS+1..][..BLOCK];for start in(0..BLOCK/2).step_by(STRIDE){if start>=most{break;}for slot in start..start+STRIDE{let end=ends.trailing_zeros()as usize;tails[slot]=u64::from_le_bytes(*first(&window[end..]));bounds[slot]=(origin+block*BLOCK+end)as u32;ends&=ends.wrapping_sub(1);}}count+=found;}self.count=count;self.tokens.numbers[..=count].fill(NO_NUMBER);let last_end=self.tokens.bounds[count];self.tokens.bounds[count+1..][..LANES].fill(last_end);}#[inline(always)]pub fn convert(&mut self,simd:impl Simd,text:&[u8]){self.is_converted=true;let tokens=&mut*self.tokens;let count=self.count.min(MOST_TOKENS);simd.run(#[inline(always)]move| |{let mut done=tokens.convert::<_,1,false>(simd,text,0..count);done=tokens.convert::<_,2,false>(simd,text,done..count);done=tokens.convert::<_,2,true>(simd,text,done..count);tokens.convert::<_,MOST_WORDS,true>(simd,text,done..count);tokens.numbers[count]=NO_NUMBER;},);}}impl Tokens{#[inline(always)]fn convert<S:Simd,const WORDS:usize,const SIGNED:bool>(&mut self,simd:S,text:&[u8],Range{start:mut done,end}:Range<usize>,)->usize{while done<end{let mut words=[*first(&self.tails[done..]);WORDS];let ends:&[u32;LANES]=first(&self.bounds[done+1..]);let bytes=|lane:usize|&text[ends[lane]as usize-WORDS*TAIL..ends[lane]as usize];for(word,lanes)in words.iter_mut().enumerate().skip(1){let load=|lane:usize|{u64::from_le_bytes(*first(&bytes(lane)[(WORDS-1-word)*TAIL..]))};*lanes=[load(0),load(1),load(2),load(3)];}let(numbers,needs_more)=digits::convert::<S,WORDS,SIGNED>(simd,words);if needs_more&&WORDS<MOST_WORDS{break;}self.numbers[done..done+LANES].copy_from_slice(&numbers);done+=LANES;}done}}}
pub mod buffer{use super::batch::Batch;use super::super::input::place::Place;use super::super::input::spaces::{CTRL_Z,is_space,leading_spaces};use super::super::{Cpu,Error,Result};use std::io::{ErrorKind,Read};const CAPACITY:usize=32*1024;#[inline(always)]pub fn longest_token(limit:usize)->usize{limit.max(100).saturating_add(1)}pub struct Buffer<'a>{source:Option<Box<dyn Read+'a> >,pub cpu:Cpu,pub bytes:Vec<u8>,pub start:usize,pub next:usize,pub end:usize,pub batch:Batch,pub usual_until:usize,dropped:u64,pub counted:usize,pub origin:Place,}impl<'a>Buffer<'a>{pub fn new(source:Box<dyn Read+'a>,cpu:Cpu)->Self{let source=Some(source);let bytes=vec![0;CAPACITY];let batch=Batch::new();Buffer{source,cpu,bytes,start:0,next:0,end:0,batch,usual_until:0,dropped:0,counted:0,origin:Place::START,}}#[inline(always)]pub fn unread(&self)->&[u8]{&self.bytes[self.next..self.end]}#[inline(always)]pub fn position(&self)->u64{self.dropped+self.next as u64}pub fn token(&self)->&[u8]{let token=&self.bytes[self.start..self.next];&token[leading_spaces(self.cpu,token)..]}pub fn place(&self)->Place{self.origin.after(self.cpu,&self.bytes[self.counted..self.next-self.token().len()])}#[inline(always)]pub fn prepare_batch(&mut self,wanted:usize)->bool{if self.batch.catch_up(self.next)<wanted{self.refill_batch();}self.batch.is_at(self.next)}#[inline(always)]pub fn prepare_numbers(&mut self,wanted:usize)->bool{let is_ready=self.prepare_batch(wanted);if is_ready&&!self.batch.is_converted{self.convert_batch();}is_ready}#[inline(never)]fn convert_batch(&mut self){if let Some(simd)=self.cpu.simd{self.batch.convert(simd,&self.bytes);}}#[inline(never)]fn refill_batch(&mut self){if let Some(simd)=self.cpu.simd{self.batch.refill(simd,&self.bytes[..self.end],self.next);}}#[inline(always)]pub fn take_until(&mut self,end:usize){self.start=self.next;self.next=end;}pub fn skip_space(&mut self)->Result<Option<u8> >{loop{self.next+=leading_spaces(self.cpu,self.unread());self.start=self.next;match self.space_width(0)?{0=>return self.peek(0),width=>self.next+=width,}}}pub fn advance_slowly(&mut self,limit:usize)->Result<&[u8]>{self.scan_token(longest_token(limit),|_,text|{text.iter().take_while(|byte|byte.is_ascii_graphic()).count()})?;Ok(self.token())}pub fn scan_token(&mut self,longest:usize,skip:fn(Cpu,&[u8])->usize)->Result<()>{self.skip_space()?;loop{let room=longest-(self.next-self.start);self.next+=skip(self.cpu,self.unread()).min(room);if self.next-self.start==longest||self.peek(0)?.is_none()||self.space_width(0)?>0{return Ok(());}self.next+=1;}}#[inline(always)]pub fn space_width(&mut self,ahead:usize)->Result<usize>{Ok(match self.peek(ahead)?{Some(byte)if is_space(byte)=>1,Some(CTRL_Z)if self.peek(ahead+1)?.map_or(true,is_space)=>1,Some(0xc2)if self.peek(ahead+1)?==Some(0xa0)=>2,Some(lead@0xe2..=0xef)=>{match(lead,self.peek(ahead+1)?,self.peek(ahead+2)?){(0xe2,Some(0x80),Some(0x80..=0x8b|0xaf))|(0xe2,Some(0x81),Some(0xa0))|(0xe3,Some(0x80),Some(0x80))|(0xef,Some(0xbb),Some(0xbf))=>3,_=>0,}}_=>0,})}#[inline(always)]pub fn peek(&mut self,ahead:usize)->Result<Option<u8> >{while self.next+ahead>=self.end&&self.source.is_some(){self.refill()?;}Ok(self.unread().get(ahead).copied())}#[cold]fn refill(&mut self)->Result<()>{if self.start>0{self.origin=self.origin.after(self.cpu,&self.bytes[self.counted..self.start]);self.counted=0;self.dropped+=self.start as u64;self.bytes.copy_within(self.start..self.end,0);self.next-=self.start;self.end-=self.start;self.start=0;self.batch.clear();self.usual_until=0;}if self.end==self.bytes.len(){self.bytes.resize(2*self.end,0);}if let Some(source)=&mut self.source{match source.read(&mut self.bytes[self.end..]){Ok(0)=>self.source=None,Ok(count)=>self.end+=count,Err(cause)if cause.kind()==ErrorKind::Interrupted=>{}Err(cause)=>return Err(Error::Read(cause)),}}Ok(())}}}
pub mod digits{use super::super::tuned::simd::{LANES,Simd,Vector,each_byte};pub const TAIL:usize=8;pub const NO_NUMBER:i64=i64::MIN;#[inline(always)]pub fn convert<S:Simd,const WORDS:usize,const SIGNED:bool>(simd:S,words:[[u64;LANES];WORDS],)->([i64;LANES],bool){let zero=simd.splat(0);let mut goes_on=simd.splat(!0);let mut size=zero;let mut minus=zero;let mut faults=zero;let mut ends_in_digit=zero;for word in 0..WORDS{let bytes=reversed(simd,words[word]);let mut token=below_first(simd.space_bytes(bytes),&mut goes_on);if SIGNED{let is_minus=bytes.equal_bytes(simd.splat(each_byte(b'-')));let is_sign=is_minus.or(bytes.equal_bytes(simd.splat(each_byte(b'+'))));minus=minus.or(is_minus.and(token));token=token.without(is_sign.and(places_for_a_sign(simd,&words,word)));}let digits=bytes.xor(simd.splat(each_byte(b'0'))).and(token);faults=faults.or(digits.saturating_sub(simd.splat(each_byte(9))));let value=digits.decimal();size=size.plus(match word{0=>{ends_in_digit=faults.and(simd.splat(0xff)).zero_lanes();value}1=>value.times(100_000_000),_=>{faults=faults.or(simd.splat(921).minus(value).and(simd.splat(1<<63)));value.times(4_000_000).times(2_500_000_000)}});}let is_positive=minus.zero_lanes();let numbers=is_positive.minus(size.xor(is_positive));let is_right=faults.or(goes_on).zero_lanes();let[a,b,c,d]=numbers.and(is_right).or(simd.splat(NO_NUMBER as u64).without(is_right)).lanes();let maybe_signs=if SIGNED{zero}else{faults};let needs_more=!goes_on.or(maybe_signs).and(ends_in_digit).is_zero();([a as i64,b as i64,c as i64,d as i64],needs_more)}#[inline(always)]pub fn below_first<V:Vector>(marks:V,goes_on:&mut V)->V{let below=marks.plus(*goes_on).without(marks);*goes_on=goes_on.and(marks.zero_lanes());below}#[inline(always)]pub fn places_for_a_sign<S:Simd>(simd:S,words:&[[u64;LANES]],word:usize)->S::Vector{let down=simd.broadcast(&[1,2,3,4,5,6,7,128,9,10,11,12,13,14,15,128]);let to_top=simd.broadcast(b"\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80\x80\x80\x80\x80\x08");let mut places=simd.space_bytes(reversed(simd,words[word])).shuffle(down);if let Some(&before)=words.get(word+1){places=places.or(simd.space_bytes(reversed(simd,before)).shuffle(to_top));}places.without(simd.splat(if word==0{0xff}else{0}))}#[inline(always)]pub fn reversed<S:Simd>(simd:S,lanes:[u64;LANES])->S::Vector{let order=simd.broadcast(&[7,6,5,4,3,2,1,0,15,14,13,12,11,10,9,8]);simd.vector(lanes).shuffle(order)}}
pub mod single{use super::super::input::spaces::is_space;use super::super::tuned::cpu::first;use super::super::tuned::simd::each_byte;const WINDOW:usize=24;const POWERS_OF_TEN:[u64;8]=[1,10,100,1_000,10_000,100_000,1_000_000,10_000_000];#[inline(always)]pub fn integer<const SIGNED:bool>(text:&[u8])->Option<(i128,usize)>{let(start,window)=token_window(text)?;let values=|word:usize|u64::from_le_bytes(*first(&window[8*word..]))^each_byte(b'0');let is_negative=SIGNED&(window[0]==b'-');let has_sign=is_negative|(SIGNED&(window[0]==b'+'));let first_values=values(0)&!(0xff*u64::from(has_sign));let mut length=leading_digits(first_values);if length<=usize::from(has_sign){return None;}let mut size=decimal(first_values<<(64-8*length));if length==8{let mut word=1;if leading_digits(values(1))==8{size=size*100_000_000+decimal(values(1));word=2;}let count=leading_digits(values(word));size=size.checked_mul(*POWERS_OF_TEN.get(count)?)?;size=size.checked_add(decimal(values(word)<<8<<(56-8*count)))?;length=8*word+count;}let ones_if_negative=-i128::from(is_negative);let number=(i128::from(size)^ones_if_negative)-ones_if_negative;is_space(window[length]).then_some((number,start+length))}#[inline(always)]pub fn token_window(text:&[u8])->Option<(usize,&[u8;WINDOW])>{if text.len()>WINDOW&&text[1]>b' '&&(text[0]==b' '||text[0]==b'\n'){return Some((1,first(&text[1..])));}let start=text.iter().position(|&byte|!is_space(byte))?;Some((start,first(text[start..].get(..WINDOW)?)))}#[inline(always)]fn leading_digits(values:u64)->usize{let others=(values.wrapping_add(each_byte(0x80-10))|values)&each_byte(0x80);others.trailing_zeros()as usize/8}#[inline(always)]fn decimal(digits:u64)->u64{let pairs=(digits.wrapping_mul((10<<8)+1)>>8)&0x00ff_00ff_00ff_00ff;let fours=(pairs.wrapping_mul((100<<16)+1)>>16)&0x0000_ffff_0000_ffff;fours.wrapping_mul((10_000<<32)+1)>>32}}
mod tokens{use super::buffer::{Buffer,longest_token};use super::super::input::spaces::{CTRL_Z,leading_spaces,length_before};use super::super::{Cpu,Result};use std::cmp::Ordering::{Equal,Less};const LONG_TOKEN:usize=128;const UNUSUAL_STARTS:[u8;5]=[CTRL_Z,0xc2,0xe2,0xe3,0xef];impl Buffer<'_>{}}}
mod error{use std::io::{self,Write};use std::{fmt,process::ExitCode};pub type Result<T> =std::result::Result<T,Error>;#[derive(Debug)]#[non_exhaustive]pub enum Error{Invalid(String),Ended(String),Read(io::Error),Write(io::Error),}impl Error{pub fn quote(token:&[u8])->String{let text=String::from_utf8_lossy(token);let shown:String=text.chars().take(24).collect();let more=if shown.len()<text.len(){"..."}else{""};format!("{shown:?}{more}")}pub fn report(self,source:&str)->ExitCode{let message=match&self{Error::Write(cause)if cause.kind()==io::ErrorKind::BrokenPipe=>{return ExitCode::SUCCESS;}Error::Write(_)=>self.to_string(),Error::Read(_)=>format!("{source}: {self}"),_=>format!("{source}:{self}"),};let _=writeln!(io::stderr(),"error: {message}");ExitCode::FAILURE}pub fn after(self,done:usize,count:usize,things:&str)->Error{let left=count.saturating_sub(done);match self{Error::Ended(text)=>{Error::Ended(format!("{text}; {left} of {count} {things} missing"))}other=>other,}}}impl fmt::Display for Error{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{match self{Error::Invalid(text)|Error::Ended(text)=>f.write_str(text),Error::Read(cause)=>write!(f,"cannot read: {cause}"),Error::Write(cause)=>write!(f,"I/O error: {cause}"),}}}impl std::error::Error for Error{}impl From<io::Error>for Error{fn from(cause:io::Error)->Error{Error::Write(cause)}}}
mod input{use super::convert::buffer::Buffer;use super::{Cpu,Error};use std::cell::Cell;use std::fmt::{self,Display};use std::io::Read;pub struct Scanner<'a>{pub(crate)buffer:Buffer<'a>,text_lines:LineProgress,checked_text:(u64,String),}#[derive(Default)]struct LineProgress{has_read_a_line:bool,blank_until:u64,ascii_blank_until:Cell<u64>,}impl<'a>Scanner<'a>{pub fn new(source:impl Read+'a)->Self{Self::with_cpu(source,Cpu::detect())}pub fn with_cpu(source:impl Read+'a,cpu:Cpu)->Self{let buffer=Buffer::new(Box::new(source),cpu);Scanner{buffer,text_lines:Default::default(),checked_text:Default::default()}}pub fn cpu(&self)->Cpu{self.buffer.cpu}#[cold]pub fn reject(&self,expected:impl Display)->Error{let message=|found:&str|self.buffer.place().message(&expected,found);match self.buffer.token(){[]if self.buffer.unread().is_empty()=>Error::Ended(message("the end of the input")),[]=>Error::Invalid(message("an empty line")),token=>Error::Invalid(message(&Error::quote(token))),}}}impl fmt::Debug for Scanner<'_>{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{let mut fields=f.debug_struct("Scanner");fields.field("last_token_at",&format_args!("{}",self.buffer.place()));fields.field("cpu",&self.cpu()).finish_non_exhaustive()}}
mod numbers{use super::ranges::{Parser,ValueRange};use super::super::convert::digits::NO_NUMBER;use super::super::convert::single;use super::super::{Error,Result,Scanner};use std::fmt::Display;use std::ops::RangeInclusive;pub const LONGEST_NUMBER:usize=1000;impl Scanner<'_>{#[inline(always)]pub fn int<T>(&mut self,name:&str,range:impl ValueRange<T>)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{self.int_in(name,range.parser(),range.inclusive())}#[inline(always)]pub(super)fn int_in<T>(&mut self,name:&str,parse:Parser<T>,range:RangeInclusive<T>,)->Result<T>where T:TryFrom<i128>+PartialOrd+Display,{let in_range=|number:i128|T::try_from(number).ok().filter(|n|range.contains(n));if let Some((number,end))=self.buffer.batch.number_at(self.buffer.next){if let Some(number)=in_range(number.into()){self.buffer.batch.skip_one();self.buffer.take_until(end);return Ok(number);}}let number=match T::try_from(-1){Ok(_)=>self.unbatched_number::<true>(),Err(_)=>self.unbatched_number::<false>(),};let number=match number{NO_NUMBER=>match self.any_integer()?{Some(number)=>in_range(number),None=>parse(self.number_text()).filter(|number|range.contains(number)),},_=>in_range(number.into()),};number.ok_or_else(| |self.out_of_range(name,range))}#[cold]#[inline(never)]fn unbatched_number<const SIGNED:bool>(&mut self)->i64{if self.cpu().simd.is_some(){return NO_NUMBER;}match single::integer::<SIGNED>(self.buffer.unread()){Some((number,length))if number.unsigned_abs()<=i64::MAX as u128=>{self.buffer.take_until(self.buffer.next+length);number as i64}_=>NO_NUMBER,}}#[cold]#[inline(never)]pub(super)fn out_of_range<T:Display>(&self,name:&str,range:RangeInclusive<T>)->Error{self.reject(format_args!("{name} from {} to {}",range.start(),range.end()))}#[inline(never)]fn any_integer(&mut self)->Result<Option<i128> >{let buffer=&mut self.buffer;buffer.prepare_numbers(1);if let Some((number,end))=buffer.batch.number_at(buffer.next){buffer.batch.skip_one();buffer.take_until(end);Ok(Some(number.into()))}else if let Some((number,length))=single::integer::<true>(buffer.unread()){buffer.take_until(buffer.next+length);Ok(Some(number))}else{buffer.advance_slowly(LONGEST_NUMBER)?;Ok(self.number_text().parse().ok())}}pub(super)fn number_text(&self)->&str{let text=std::str::from_utf8(self.buffer.token());text.ok().filter(|text|text.len()<=LONGEST_NUMBER).unwrap_or("")}}}
pub mod place{use super::spaces::is_line_end;use super::super::Cpu;use std::fmt;#[derive(Clone,Copy)]pub struct Place{line_number:u64,column:u64,follows_cr:bool,}impl Place{pub const START:Place=Place{line_number:1,column:1,follows_cr:false};pub fn message(self,expected:impl fmt::Display,found:&str)->String{format!("{self}: expected {expected}, found {found}")}pub fn lines_down(self,count:usize)->Place{Place{line_number:self.line_number+count as u64,..Place::START}}pub fn after(self,cpu:Cpu,text:&[u8])->Place{let first=match text.first(){Some(&first)=>first,None=>return self,};if text==b"\n"&&!self.follows_cr{return self.lines_down(1);}let follows_cr=text.ends_with(b"\r");let ends=u64::from(first==b'\n'&&!self.follows_cr)+u64::from(follows_cr)+cpu.run(#[inline(always)]|_|line_ends(text),);let last_end=match ends>0||is_line_end(first){true=>text.iter().rposition(|&byte|is_line_end(byte)),false=>None,};let column=match last_end{Some(end)=>1+characters(&text[end+1..]),None=>self.column+characters(text),};Place{line_number:self.line_number+ends,column,follows_cr}}}#[inline(always)]fn ends_line(before:u8,byte:u8)->bool{(before==b'\r')|(byte==b'\n')}#[inline(always)]fn line_ends(text:&[u8])->u64{const LANES:usize=32;let mut total=0;for(before,bytes)in text.chunks(255*LANES).zip(text[1..].chunks(255*LANES)){let mut counts=[0_u8;LANES];for(before,bytes)in before.chunks_exact(LANES).zip(bytes.chunks_exact(LANES)){for lane in 0..LANES{counts[lane]+=u8::from(ends_line(before[lane],bytes[lane]));}}let rest=bytes.len()/LANES*LANES..bytes.len();total+=rest.filter(|&i|ends_line(before[i],bytes[i])).count()as u64;total+=counts.iter().map(|&count|u64::from(count)).sum::<u64>();}total}fn characters(text:&[u8])->u64{if text.is_ascii(){return text.len()as u64;}let is_continuation=|byte:u8|byte&0b1100_0000==0b1000_0000;let marks=text.windows(3).filter(|&three|three=="\u{feff}".as_bytes()).count();(text.iter().filter(|& &byte|!is_continuation(byte)).count()-marks)as u64}impl fmt::Display for Place{fn fmt(&self,f:&mut fmt::Formatter)->fmt::Result{write!(f,"{}:{}",self.line_number,self.column)}}}
mod ranges{use super::super::integer::Integer;use std::ops::{Bound,Range,RangeBounds,RangeFrom,RangeFull};use std::ops::{RangeInclusive,RangeTo,RangeToInclusive};pub type Parser<T> =fn(&str)->Option<T>;pub trait ValueRange<T>{fn inclusive(self)->RangeInclusive<T>;fn parser(&self)->Parser<T>{|_|None}}impl<T>ValueRange<T>for RangeInclusive<T>{#[inline(always)]fn inclusive(self)->Self{self}}macro_rules!ranges_of_integers{($($range:ty),*)=>{$(impl<T:Integer>ValueRange<T>for$range{#[inline(always)]fn inclusive(self)->RangeInclusive<T>{let low=match self.start_bound(){Bound::Included(&low)=>low,_=>T::MIN,};match self.end_bound(){Bound::Included(&high)=>low..=high,Bound::Excluded(&end)if end>T::MIN=>low..=end-T::ONE,Bound::Excluded(_)=>T::ONE..=T::MIN,Bound::Unbounded=>low..=T::MAX,}}fn parser(&self)->Parser<T>{|text|text.parse().ok()}})*};}ranges_of_integers!(RangeFull,Range<T>,RangeFrom<T>,RangeTo<T>,RangeToInclusive<T>);}
pub mod spaces{use super::super::tuned::cpu::{Cpu,first};use super::super::tuned::simd::Block;pub const CTRL_Z:u8=0x1a;#[inline(always)]pub fn is_space(byte:u8)->bool{const SPACES:u64=(1<<b' ')|(0b11111<<b'\t');byte<=b' '&&(SPACES>>byte)&1==1}#[inline(always)]pub fn is_line_end(byte:u8)->bool{matches!(byte,b'\n'|b'\r')}#[inline(always)]pub fn leading_spaces(cpu:Cpu,text:&[u8])->usize{const SHORT:usize=8;match text.iter().take(SHORT).position(|&byte|!is_space(byte)){Some(length)=>length,None=>long_run(cpu,text),}}#[inline(never)]fn long_run(cpu:Cpu,text:&[u8])->usize{length_before(cpu,text,#[inline(always)]|cpu,block|!cpu.spaces(block),)}#[inline(always)]pub fn length_before(cpu:Cpu,text:&[u8],mark:impl Fn(Cpu,&Block)->u64)->usize{cpu.run(#[inline(always)]|cpu|{let mut length=0;for block in text.chunks_exact(64){let marks=mark(cpu,first(block));if marks!=0{return length+marks.trailing_zeros()as usize;}length+=64;}let mut last=[0;64];last[..text.len()-length].copy_from_slice(&text[length..]);text.len().min(length+mark(cpu,&last).trailing_zeros()as usize)},)}}
mod words{use super::super::convert::buffer::Buffer;use super::super::{Result,Scanner};use std::str;const SHORT_WORD:usize=24;impl Scanner<'_>{}}}
mod integer{use std::{fmt::Display,ops::Sub,str::FromStr};pub trait Integer:Copy+PartialOrd+Display+FromStr+TryFrom<i128>+TryInto<i128>+Sub<Output=Self>{const MIN:Self;const MAX:Self;const ONE:Self;}macro_rules!integers{($($int:ident)*)=>{$(impl Integer for$int{const MIN:$int=$int::MIN;const MAX:$int=$int::MAX;const ONE:$int=1;})*};}integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);}
mod output{}
mod run{use super::{Error,Result,Scanner};use std::io::{self,BufWriter,Read,Write};use std::process::ExitCode;type Solver=fn(&mut Scanner,&mut dyn Write)->Result<()>;pub fn run_on_standard_input(solve:Solver)->ExitCode{run_on(io::stdin().lock(),"<stdin>",solve)}pub fn run_on(source:impl Read,name:&str,solve:Solver)->ExitCode{let mut output=BufWriter::with_capacity(65*1024,io::stdout().lock());let solved=solve(&mut Scanner::new(source),&mut output);let error=match(solved,output.flush()){(Ok(()),Ok(()))=>return ExitCode::SUCCESS,(Ok(())|Err(Error::Write(_)),Err(cause))=>{io::Error::new(cause.kind(),format!("cannot write the output: {cause}")).into()}(Err(error),_)=>error,};error.report(name)}}
mod tuned{
#[cfg(target_arch="x86_64")]mod avx2{#![allow(unsafe_code)]use super::simd::{Block,LANES,Simd,Vector};use std::arch::x86_64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Avx2(());#[derive(Clone,Copy)]pub struct Register(__m256i);#[target_feature(enable="avx2,bmi1,bmi2,lzcnt,popcnt")]unsafe fn with_avx2<T>(work:impl FnOnce()->T)->T{work()}impl Avx2{#[inline(always)]fn halves(self,block:&Block)->[Register;2]{let[low,high]=unsafe{transmute::<Block,[__m256i;2]>(*block)};[Register(low),Register(high)]}#[inline(always)]fn mask(self,[low,high]:[Register;2])->u64{let(low,high)=unsafe{(_mm256_movemask_epi8(low.0),_mm256_movemask_epi8(high.0))};let mut bits=[0;8];bits[..4].copy_from_slice(&low.to_le_bytes());bits[4..].copy_from_slice(&high.to_le_bytes());u64::from_le_bytes(bits)}}impl Simd for Avx2{type Vector=Register;fn detect()->Option<Avx2>{let has_all=is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2")&&is_x86_feature_detected!("lzcnt")&&is_x86_feature_detected!("popcnt");has_all.then_some(Avx2(()))}#[inline(always)]fn run<T>(self,work:impl FnOnce()->T)->T{unsafe{with_avx2(work)}}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{let[low,high]=self.halves(block);let byte=self.splat(super::simd::each_byte(byte));self.mask(match order{Ordering::Less=>[byte.greater_bytes(low),byte.greater_bytes(high)],Ordering::Equal=>[low.equal_bytes(byte),high.equal_bytes(byte)],Ordering::Greater=>[low.greater_bytes(byte),high.greater_bytes(byte)],})}#[inline(always)]fn spaces(self,block:&Block)->u64{let[low,high]=self.halves(block);self.mask([self.space_bytes(low),self.space_bytes(high)])}#[inline(always)]fn vector(self,lanes:[u64;LANES])->Register{Register(unsafe{transmute::<[u64;LANES],__m256i>(lanes)})}#[inline(always)]fn broadcast(self,bytes:&[u8;16])->Register{Register(unsafe{_mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast()))})}}macro_rules!instructions{($($method:ident:$instruction:ident,)*)=>{$(#[inline(always)]fn$method(self,other:Self)->Self{Register(unsafe{$instruction(self.0,other.0)})})*};}impl Register{instructions!{greater_bytes:_mm256_cmpgt_epi8,}#[inline(always)]fn fours(self)->__m256i{unsafe{let pairs=_mm256_maddubs_epi16(self.0,_mm256_set1_epi16((10<<8)+1));_mm256_madd_epi16(pairs,_mm256_set1_epi32((100<<16)+1))}}}impl Vector for Register{instructions!{and:_mm256_and_si256,or:_mm256_or_si256,xor:_mm256_xor_si256,equal_bytes:_mm256_cmpeq_epi8,saturating_sub:_mm256_subs_epu8,shuffle:_mm256_shuffle_epi8,plus:_mm256_add_epi64,minus:_mm256_sub_epi64,}#[inline(always)]fn lanes(self)->[u64;LANES]{unsafe{transmute::<__m256i,[u64;LANES]>(self.0)}}#[inline(always)]fn half_lanes(self)->[u32;2*LANES]{unsafe{transmute::<__m256i,[u32;2*LANES]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{unsafe{_mm256_testz_si256(self.0,self.0)==1}}#[inline(always)]fn without(self,other:Self)->Self{Register(unsafe{_mm256_andnot_si256(other.0,self.0)})}#[inline(always)]fn times(self,factor:u32)->Self{Register(unsafe{_mm256_mul_epu32(self.0,_mm256_set1_epi64x(factor.into()))})}#[inline(always)]fn zero_lanes(self)->Self{Register(unsafe{_mm256_cmpeq_epi64(self.0,_mm256_setzero_si256())})}#[inline(always)]fn decimal(self)->Self{const EVEN:i64=0x8080_8080_0504_0100_u64 as i64;const ODD:i64=EVEN+0x0808_0808;Register(unsafe{let fours=_mm256_shuffle_epi8(self.fours(),_mm256_setr_epi64x(EVEN,ODD,EVEN,ODD));_mm256_madd_epi16(fours,_mm256_set1_epi32((10_000<<16)+1))})}#[inline(always)]fn decimals(self,other:Self)->Self{Register(unsafe{let fours=_mm256_packus_epi32(self.fours(),other.fours());let numbers=_mm256_madd_epi16(fours,_mm256_set1_epi32((10_000<<16)+1));_mm256_permute4x64_epi64(numbers,0b11_01_10_00)})}}}
pub mod cpu{use super::simd::{Block,Native,Portable,Simd};use std::cmp::Ordering;#[derive(Clone,Copy,Debug)]pub struct Cpu{pub(crate)simd:Option<Native>,}impl Cpu{pub const PORTABLE:Cpu=Cpu{simd:None};pub fn detect()->Cpu{Cpu{simd:Native::detect()}}#[inline(always)]pub fn run<T>(self,work:impl FnOnce(Cpu)->T)->T{match self.simd{Some(simd)=>simd.run(#[inline(always)]move| |work(Cpu{simd:Some(simd)}),),None=>work(Cpu::PORTABLE),}}#[inline(always)]pub fn compare(self,block:&[u8],order:Ordering,byte:u8)->u64{match self.simd{Some(simd)=>simd.compare(first(block),order,byte),None=>Portable.compare(first(block),order,byte),}}#[inline(always)]pub(crate)fn spaces(self,block:&Block)->u64{match self.simd{Some(simd)=>simd.spaces(block),None=>Portable.spaces(block),}}}#[inline(always)]pub fn first<T,const N:usize>(items:&[T])->&[T;N]{items[..N].try_into().expect("the slice has N items")}}
pub mod field{use std::ops::RangeInclusive;pub const NOT_ALLOWED:u8=u8::MAX;pub const CASE_GAP:u8=32;#[derive(Clone,Copy,Debug)]pub struct Field{pub(crate)name:&'static str,pub(crate)low:u32,pub(crate)high:u32,allowed_numbers:u64,pub(crate)base:u32,pub(crate)letters:Option<[u8;CASE_GAP as usize]>,}impl Field{#[inline]pub fn int(name:&'static str,range:RangeInclusive<u32>)->Field{let(low,high)=range.into_inner();let allowed_numbers=(u64::from(high)+1).saturating_sub(low.into());Field{name,low,high,allowed_numbers,base:0,letters:None}}#[inline]pub fn index(name:&'static str,count:u32)->Field{Field{base:1,..Field::int(name,1..=count)}}#[inline]pub fn letter(name:&'static str,letters:&[u8])->Field{let mut indices=[NOT_ALLOWED;CASE_GAP as usize];for(letter,index)in letters.iter().zip(0..NOT_ALLOWED){if letter.is_ascii_alphabetic(){indices[usize::from(letter%CASE_GAP)]=index;}}Field{letters:Some(indices),allowed_numbers:0,..Field::int(name,0..=u32::MAX)}}#[inline(always)]pub(crate)fn letter_index(&self,byte:u8)->Option<u8>{let index=self.letters.as_ref()?[usize::from(byte%CASE_GAP)];(byte.is_ascii_alphabetic()&&index!=NOT_ALLOWED).then_some(index)}#[inline(always)]pub(crate)fn number_value(&self,number:i64)->Option<u32>{let above_low=number.wrapping_sub(self.low.into())as u64;(above_low<self.allowed_numbers).then(| |number as u32-self.base)}}}
#[cfg(all(target_arch="aarch64",target_endian="little"))]mod neon{#![allow(unsafe_code)]use super::simd::{Block,LANES,Simd,Vector};use std::arch::aarch64::*;use std::{cmp::Ordering,mem::transmute};#[derive(Clone,Copy,Debug)]pub struct Neon;#[derive(Clone,Copy)]pub struct Registers([uint8x16_t;2]);#[inline(always)]fn mask(block:&Block,test:impl Fn(uint8x16_t)->uint8x16_t)->u64{unsafe{let[a,b,c,d]=transmute::<Block,[uint8x16_t;4]>(*block);let weights=vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));let bits=|bytes:uint8x16_t|vandq_u8(test(bytes),weights);let fours=vpaddq_u8(vpaddq_u8(bits(a),bits(b)),vpaddq_u8(bits(c),bits(d)));vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours,fours)))}}macro_rules!neon{($expression:expr)=>{unsafe{$expression}};}impl Simd for Neon{type Vector=Registers;fn detect()->Option<Neon>{Some(Neon)}#[inline(always)]fn run<T>(self,work:impl FnOnce()->T)->T{work()}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{mask(block,|bytes|{neon!(match order{Ordering::Less=>vcltq_s8(vreinterpretq_s8_u8(bytes),vdupq_n_s8(byte as i8)),Ordering::Equal=>vceqq_u8(bytes,vdupq_n_u8(byte)),Ordering::Greater=>vcgtq_s8(vreinterpretq_s8_u8(bytes),vdupq_n_s8(byte as i8)),})})}#[inline(always)]fn spaces(self,block:&Block)->u64{mask(block,|bytes|self.space_bytes(Registers([bytes;2])).0[0])}#[inline(always)]fn vector(self,lanes:[u64;LANES])->Registers{Registers(unsafe{transmute::<[u64;LANES],[uint8x16_t;2]>(lanes)})}#[inline(always)]fn broadcast(self,bytes:&[u8;16])->Registers{Registers([unsafe{transmute::<[u8;16],uint8x16_t>(*bytes)};2])}}impl Registers{#[inline(always)]fn on_bytes(self,other:Self,step:impl Fn(uint8x16_t,uint8x16_t)->uint8x16_t)->Self{Registers([step(self.0[0],other.0[0]),step(self.0[1],other.0[1])])}#[inline(always)]fn on_lanes(self,other:Self,step:impl Fn(uint64x2_t,uint64x2_t)->uint64x2_t)->Self{self.on_bytes(other,|a,b|{neon!(vreinterpretq_u8_u64(step(vreinterpretq_u64_u8(a),vreinterpretq_u64_u8(b))))})}}macro_rules!instructions{($($method:ident:$instruction:ident$on:ident,)*)=>{$(#[inline(always)]fn$method(self,other:Self)->Self{self.$on(other,|a,b|neon!($instruction(a,b)))})*};}impl Vector for Registers{instructions!{and:vandq_u8 on_bytes,or:vorrq_u8 on_bytes,xor:veorq_u8 on_bytes,without:vbicq_u8 on_bytes,equal_bytes:vceqq_u8 on_bytes,saturating_sub:vqsubq_u8 on_bytes,plus:vaddq_u64 on_lanes,minus:vsubq_u64 on_lanes,}#[inline(always)]fn lanes(self)->[u64;LANES]{unsafe{transmute::<[uint8x16_t;2],[u64;LANES]>(self.0)}}#[inline(always)]fn half_lanes(self)->[u32;2*LANES]{unsafe{transmute::<[uint8x16_t;2],[u32;2*LANES]>(self.0)}}#[inline(always)]fn is_zero(self)->bool{neon!(vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(self.0[0],self.0[1]))))==0}#[inline(always)]fn shuffle(self,indices:Self)->Self{self.on_bytes(indices,|table,i|neon!(vqtbl1q_u8(table,vandq_u8(i,vdupq_n_u8(0x8f)))))}#[inline(always)]fn times(self,factor:u32)->Self{self.on_lanes(self,|lanes,_|neon!(vmull_n_u32(vmovn_u64(lanes),factor)))}#[inline(always)]fn zero_lanes(self)->Self{self.on_lanes(self,|lanes,_|neon!(vceqzq_u64(lanes)))}#[inline(always)]fn decimal(self)->Self{self.on_bytes(self,|digits,_|{let tens=neon!(vreinterpretq_u8_u16(vdupq_n_u16((10<<8)+1)));let pairs=neon!(vpaddlq_u8(vmulq_u8(digits,tens)));let hundreds=neon!(vreinterpretq_u16_u32(vdupq_n_u32((100<<16)+1)));let fours=neon!(vpaddlq_u16(vmulq_u16(pairs,hundreds)));let ten_thousands=neon!(vreinterpretq_u32_u64(vdupq_n_u64((10_000<<32)+1)));neon!(vreinterpretq_u8_u64(vpaddlq_u32(vmulq_u32(fours,ten_thousands))))})}#[inline(always)]fn decimals(self,other:Self)->Self{let[a,b]=self.decimal().0;let[c,d]=other.decimal().0;Registers([a,c]).on_bytes(Registers([b,d]),|a,b|{neon!(vreinterpretq_u8_u32(vuzp1q_u32(vreinterpretq_u32_u8(a),vreinterpretq_u32_u8(b))))})}}}
mod portable{use super::simd::{Block,LANES,Simd,Vector};use std::{array,cmp::Ordering};#[derive(Clone,Copy,Debug)]pub struct Portable;#[inline(always)]fn mask(block:&Block,test:impl Fn(u8)->bool)->u64{const GATHER:u64=0x0102_0408_1020_4080;let mut passed=[[0_u8;8];8];for(i,&byte)in block.iter().enumerate(){passed[i/8][i%8]=u8::from(test(byte));}u64::from_le_bytes(passed.map(|eight|(u64::from_le_bytes(eight).wrapping_mul(GATHER)>>56)as u8),)}impl Simd for Portable{type Vector=Lanes;fn detect()->Option<Portable>{None}fn run<T>(self,work:impl FnOnce()->T)->T{work()}#[inline(always)]fn compare(self,block:&Block,order:Ordering,byte:u8)->u64{match order{Ordering::Less=>mask(block,|other|(other as i8)<byte as i8),Ordering::Equal=>mask(block,|other|other==byte),Ordering::Greater=>mask(block,|other|other as i8>byte as i8),}}#[inline(always)]fn spaces(self,block:&Block)->u64{mask(block,|byte|matches!(byte,b' '|b'\t'..=b'\r'))}fn vector(self,lanes:[u64;LANES])->Lanes{Lanes(lanes)}fn broadcast(self,bytes:&[u8;16])->Lanes{Lanes::from_bytes(|i|bytes[i%16])}}#[derive(Clone,Copy)]pub struct Lanes([u64;LANES]);impl Lanes{fn byte(self,i:usize)->u8{self.0[i/8].to_le_bytes()[i%8]}fn from_bytes(byte:impl Fn(usize)->u8)->Lanes{Lanes(array::from_fn(|lane|u64::from_le_bytes(array::from_fn(|i|byte(8*lane+i)))))}fn join(self,other:Lanes,step:fn(u64,u64)->u64)->Lanes{Lanes(array::from_fn(|lane|step(self.0[lane],other.0[lane])))}}impl Vector for Lanes{fn lanes(self)->[u64;LANES]{self.0}fn half_lanes(self)->[u32;2*LANES]{array::from_fn(|i|(self.0[i/2]>>(i%2*32))as u32)}fn is_zero(self)->bool{self.0==[0;LANES]}fn and(self,other:Self)->Self{self.join(other,|a,b|a&b)}fn or(self,other:Self)->Self{self.join(other,|a,b|a|b)}fn xor(self,other:Self)->Self{self.join(other,|a,b|a^b)}fn without(self,other:Self)->Self{self.join(other,|a,b|a&!b)}fn equal_bytes(self,other:Self)->Self{Lanes::from_bytes(|i|if self.byte(i)==other.byte(i){0xff}else{0})}fn saturating_sub(self,limits:Self)->Self{Lanes::from_bytes(|i|self.byte(i).saturating_sub(limits.byte(i)))}fn shuffle(self,indices:Self)->Self{Lanes::from_bytes(|i|match indices.byte(i){index@0..=127=>self.byte(i/16*16+usize::from(index%16)),_=>0,})}fn plus(self,other:Self)->Self{self.join(other,u64::wrapping_add)}fn minus(self,other:Self)->Self{self.join(other,u64::wrapping_sub)}fn times(self,factor:u32)->Self{Lanes(self.0.map(|lane|u64::from(lane as u32)*u64::from(factor)))}fn zero_lanes(self)->Self{Lanes(self.0.map(|lane|if lane==0{!0}else{0}))}fn decimal(self)->Self{let append=|number:u64,&digit:&u8|10*number+u64::from(digit);Lanes(self.0.map(|lane|lane.to_be_bytes().iter().fold(0,append)))}fn decimals(self,other:Self)->Self{let[a,b,c,d]=self.decimal().0;let[e,f,g,h]=other.decimal().0;Lanes([a|b<<32,c|d<<32,e|f<<32,g|h<<32])}}}
mod record_lines{use super::field::{CASE_GAP,Field,NOT_ALLOWED};use super::super::convert::buffer::Buffer;use super::super::input::spaces::{is_space,leading_spaces};use super::super::tuned::cpu::first;use super::super::tuned::simd::{LANES,Native,Portable,Simd,Vector};use std::cmp::Ordering::{Equal,Less};use std::ops::Range;const LONGEST_LINE:usize=16;const MOST_DIGITS:usize=8;const GROUP:usize=4;const LOOK_AHEAD:usize=64+1+LONGEST_LINE;const MOST_LINES:usize=256;const MISS_COST:usize=16;const FULL_BUDGET:usize=64*MISS_COST;const SLOT_BITS:u32=8;const SLOTS:usize=1<<SLOT_BITS;const SIGN_BITS:u64=(1<<63)|(1<<31);const ZERO:u8=0x80;type Values=[u32;LANES];#[derive(Clone,Copy)]#[repr(align(64))]struct Pattern{expected:[u8;LONGEST_LINE],leeway:[u8;LONGEST_LINE],sources:[u64;LANES],}pub struct RecordLines<'a,S>{simd:S,fields:&'a[Field],ranges:[[u64;LANES/2];3],patterns:Vec<Pattern>,values:[Values;MOST_LINES],budget:usize,}impl RecordLines<'_,Native>{#[inline(never)]pub fn read(&mut self,buffer:&mut Buffer,wanted:usize)->(&[Values],bool){self.simd.run(#[inline(always)]move| |self.read_with_vectors(buffer,wanted),)}}impl<'a,S:Simd>RecordLines<'a,S>{pub fn new(simd:S,fields:&'a[Field])->Option<Self>{if fields.len()>LANES{return None;}let mut ranges=[[0;LANES/2];3];let mut example=[b'\n';LONGEST_LINE];for(i,field)in fields.iter().enumerate(){for(lanes,limit)in ranges.iter_mut().zip([field.low,field.high,field.base]){lanes[i/2]|=u64::from(limit.min(i32::MAX as u32))<<(i%2*32);}example[2*i..][..2].copy_from_slice(b"0 ");}let patterns=vec![Pattern::of_line(&example,fields)?;SLOTS];let values=[[0;LANES];MOST_LINES];Some(RecordLines{simd,fields,ranges,patterns,values,budget:FULL_BUDGET})}#[inline(always)]fn read_with_vectors(&mut self,buffer:&mut Buffer,wanted:usize)->(&[Values],bool){let indent=leading_spaces(buffer.cpu,buffer.unread());let mut rest=&buffer.unread()[indent..];let(count,has_missed)=self.convert(&mut rest,wanted);self.budget=FULL_BUDGET.min(self.budget+count);let must_back_off=has_missed&&!(self.budget>=MISS_COST&&self.cache_patterns(rest));if has_missed{self.budget=if must_back_off{MISS_COST}else{self.budget-MISS_COST};}for(i,field)in self.fields.iter().enumerate(){if let Some(indices)=&field.letters{for values in&mut self.values[..count]{values[i]=indices[values[i]as usize%usize::from(CASE_GAP)].into();if values[i]==u32::from(NOT_ALLOWED){return(&[],true);}}}}if count>0{buffer.skip_lines(indent..buffer.unread().len()-rest.len(),count);}(&self.values[..count],must_back_off)}#[inline(always)]fn convert(&mut self,text:&mut&[u8],wanted:usize)->(usize,bool){let simd=self.simd;let patterns=&self.patterns[..SLOTS];let mut count=0;let[[a,b],[c,d],[e,f]]=self.ranges;let low=simd.vector([a,b,a,b]);let high=simd.vector([c,d,c,d]);let base=simd.vector([e,f,e,f]);for group in self.values[..wanted.min(MOST_LINES)].chunks_exact_mut(GROUP){if text.len()<LOOK_AHEAD{break;}let window:&[u8;LOOK_AHEAD]=first(text);let(starts,slots)=split(simd,window);let mut wrong_bytes=simd.splat(0);let mut margins=simd.splat(0);let mut digits=[simd.splat(0);GROUP];for i in 0..GROUP{let line=first(&window[starts[i]..]);let pattern=&patterns[slots[i]];let values=simd.broadcast(line).xor(simd.broadcast(&pattern.expected));wrong_bytes=wrong_bytes.or(values.saturating_sub(simd.broadcast(&pattern.leeway)));digits[i]=values.shuffle(simd.vector(pattern.sources));}for pair in 0..GROUP/2{let i=2*pair;let numbers=digits[i].decimals(digits[i+1]);margins=margins.or(numbers.minus(low)).or(high.minus(numbers));let values=numbers.minus(base).half_lanes();group[i]=*first(&values);group[i+1]=*first(&values[LANES..]);}if!wrong_bytes.or(margins.and(simd.splat(SIGN_BITS))).is_zero(){return(count,true);}count+=GROUP;*text=&text[starts[GROUP]..];}(count,false)}#[cold]fn cache_patterns(&mut self,text:&[u8])->bool{let(starts,slots)=split(Portable,text);for i in 0..GROUP{match Pattern::of_line(&text[starts[i]..],self.fields){Some(pattern)=>self.patterns[slots[i]]=pattern,None=>return false,}}true}}impl Buffer<'_>{fn skip_lines(&mut self,text:Range<usize>,count:usize){let first=self.origin.after(self.cpu,&self.bytes[self.counted..self.next+text.start]);self.next+=text.end-1;self.start=self.next;self.counted=self.next;self.origin=first.lines_down(count-1);}}#[inline(always)]fn split(simd:impl Simd,text:&[u8])->([usize;GROUP+1],[usize;GROUP]){const HASH_FACTOR:u32=0x9ee2_3e53;let mut ends=simd.compare(first(text),Equal,b'\n');let spaces=simd.compare(first(text),Less,b'!');let mut starts=[0;GROUP+1];let mut slots=[0;GROUP];for i in 0..GROUP{let up_to_its_end=ends^ends.wrapping_sub(1);let spaces=(spaces&up_to_its_end)>>(starts[i]%64);slots[i]=((spaces as u32).wrapping_mul(HASH_FACTOR)>>(32-SLOT_BITS))as usize;starts[i+1]=ends.trailing_zeros()as usize+1;ends&=ends.wrapping_sub(1);}(starts,slots)}impl Pattern{fn of_line(text:&[u8],fields:&[Field])->Option<Pattern>{let line=&text[..=text[..LONGEST_LINE].iter().position(|&byte|byte==b'\n')?];if line[..line.len().saturating_sub(2)].contains(&b'\r'){return None;}let mut expected=[0;LONGEST_LINE];let mut leeway=[u8::MAX;LONGEST_LINE];expected[..line.len()].copy_from_slice(line);leeway[..line.len()].fill(0);let mut sources=[[ZERO;MOST_DIGITS];LANES];let mut at=0;let run=|at:usize,of_spaces:bool|{line[at..].iter().take_while(|& &byte|is_space(byte)==of_spaces).count()};for(sources,field)in sources.iter_mut().zip(fields){let(lowest,most_above,longest)=match field.letters{None=>(b'0',9,MOST_DIGITS),Some(_)=>(b'A'-1,2*CASE_GAP-1,1),};at+=run(at,true);let length=Some(run(at,false)).filter(|length|(1..=longest).contains(length))?;for source in sources[..length].iter_mut().rev(){*source=at as u8;expected[at]=lowest;leeway[at]=most_above;at+=1;}}let sources=sources.map(u64::from_le_bytes);(at+run(at,true)==line.len()).then_some(Pattern{expected,leeway,sources})}}}
mod records{use super::record_lines::RecordLines;use super::super::convert::single;use super::super::input::spaces::is_space;use super::super::tuned::cpu::first;use super::super::{Field,Result,Scanner};const LONG_LIST:usize=2048;const BACK_OFF:usize=1024;impl Scanner<'_>{pub fn field(&mut self,field:&Field)->Result<u32>{if field.letters.is_none(){return Ok(self.int(field.name,field.low..=field.high)?-field.base);}let index=match*self.buffer.advance_slowly(1)?{[byte]=>field.letter_index(byte),_=>None,};index.map(u32::from).ok_or_else(| |self.reject(field.name))}pub fn letters(&mut self,things:&str,count:usize,field:&Field)->Result<Vec<u8> >{let mut letters=Vec::new();while letters.len()<count{let done=letters.len();let mut take=|[letter]:[u32;1]|letters.push(letter as u8);if field.letters.is_some()&&self.usual_records(count-done,&[*field],&mut take)>0{continue;}let token=self.buffer.advance_slowly(count-done)?;letters.extend(token.iter().map_while(|&byte|field.letter_index(byte)));if token.is_empty()||letters.len()-done<token.len(){return Err(self.reject(field.name).after(done,count,things));}else if letters.len()>count{return Err(self.reject(format_args!("{count} {things} in all")));}}Ok(letters)}#[inline]pub fn records<const N:usize>(&mut self,things:&str,count:usize,fields:[Field;N],mut take:impl FnMut([u32;N]),)->Result<()>{let mut done=0;let mut lines=match self.cpu().simd{Some(simd)if count>=LONG_LIST=>RecordLines::new(simd,&fields),_=>None,};let mut backs_off_until=0;while done<count{if let Some(lines)=lines.as_mut().filter(|_|done>=backs_off_until){let(records,must_back_off)=lines.read(&mut self.buffer,count-done-1);for values in records{take(*first(values));}done+=records.len();if must_back_off{backs_off_until=done+BACK_OFF;}else if!records.is_empty(){continue;}}match self.usual_records(count-done,&fields,&mut take){0=>{take(self.record(&fields).map_err(|error|error.after(done,count,things))?);done+=1;}taken=>done+=taken,}}Ok(())}#[inline(always)]fn usual_records<const N:usize>(&mut self,wanted:usize,fields:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{if N==0{0}else if self.cpu().simd.is_some(){self.batched_records(wanted,fields,take)}else{self.unbatched_records(wanted,fields,take)}}#[inline(always)]fn batched_records<const N:usize>(&mut self,wanted:usize,fields:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let buffer=&mut self.buffer;if!buffer.prepare_numbers(N){return 0;}let(numbers,tails)=buffer.batch.unread();let mut taken=0;'records:for(numbers,tails)in numbers.chunks_exact(N).zip(tails.chunks_exact(N)).take(wanted){let mut record=[0;N];for(i,field)in fields.iter().enumerate(){let value=field.number_value(numbers[i]).or_else(| |Some(field.letter_index(lone_byte(tails[i])?)?.into()));match value{Some(value)=>record[i]=value,None=>break 'records,}}take(record);taken+=1;}if taken>0{(buffer.start,buffer.next)=buffer.batch.take(taken*N);}taken}#[inline(never)]fn unbatched_records<const N:usize>(&mut self,wanted:usize,fields:&[Field;N],take:&mut impl FnMut([u32;N]),)->usize{let buffer=&mut self.buffer;let text=&buffer.bytes[..buffer.end];for taken in 0..wanted{let mut record=[0;N];let mut start=0;let mut next=buffer.next;for(value,field)in record.iter_mut().zip(fields){match single_field(field,&text[next..]){Some((read,length))=>{*value=read;start=next;next+=length;}None=>return taken,}}buffer.start=start;buffer.next=next;take(record);}wanted}fn record<const N:usize>(&mut self,fields:&[Field;N])->Result<[u32;N]>{let mut record=[0;N];for(value,field)in record.iter_mut().zip(fields){*value=self.field(field)?;}Ok(record)}}#[inline(always)]fn lone_byte(tail:u64)->Option<u8>{let[..,before,byte]=tail.to_le_bytes();is_space(before).then_some(byte)}#[inline(always)]fn single_field(field:&Field,text:&[u8])->Option<(u32,usize)>{if field.letters.is_none(){let(number,length)=single::integer::<false>(text)?;Some((field.number_value(number.try_into().ok()?)?,length))}else{let(start,window)=single::token_window(text)?;is_space(window[1]).then_some((field.letter_index(window[0])?.into(),start+1))}}}
pub mod simd{pub use super::portable::Portable;use std::cmp::Ordering;#[cfg(target_arch="x86_64")]pub type Native=super::avx2::Avx2;#[cfg(all(target_arch="aarch64",target_endian="little"))]pub type Native=super::neon::Neon;#[cfg(not(any(target_arch="x86_64",all(target_arch="aarch64",target_endian="little"))))]pub type Native=Portable;pub type Block=[u8;64];pub const LANES:usize=4;const SPACES_BY_LOW_BITS:&[u8;16]=b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";pub trait Simd:Copy{type Vector:Vector;fn detect()->Option<Self>;fn run<T>(self,work:impl FnOnce()->T)->T;fn compare(self,block:&Block,order:Ordering,byte:u8)->u64;fn spaces(self,block:&Block)->u64;fn vector(self,lanes:[u64;LANES])->Self::Vector;fn broadcast(self,bytes:&[u8;16])->Self::Vector;#[inline(always)]fn splat(self,lane:u64)->Self::Vector{self.vector([lane;LANES])}#[inline(always)]fn space_bytes(self,bytes:Self::Vector)->Self::Vector{self.broadcast(SPACES_BY_LOW_BITS).shuffle(bytes).equal_bytes(bytes)}}pub trait Vector:Copy{fn lanes(self)->[u64;LANES];fn half_lanes(self)->[u32;2*LANES];fn is_zero(self)->bool;fn and(self,other:Self)->Self;fn or(self,other:Self)->Self;fn xor(self,other:Self)->Self;fn without(self,other:Self)->Self;fn equal_bytes(self,other:Self)->Self;fn saturating_sub(self,limits:Self)->Self;fn shuffle(self,indices:Self)->Self;fn plus(self,other:Self)->Self;fn minus(self,other:Self)->Self;fn times(self,factor:u32)->Self;fn zero_lanes(self)->Self;fn decimal(self)->Self;fn decimals(self,other:Self)->Self;}pub const fn each_byte(byte:u8)->u64{u64::from_le_bytes([byte;8])}}}}
}
