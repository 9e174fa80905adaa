// Exponential: a dead end is never remembered.
#include <bits/stdc++.h>
using namespace std;
int n,m,k; int w[301][301]; int dp[301][301];
int go(int c,int cnt){
  if(c==n) return 0;
  if(cnt==m) return -1e9;
  if(dp[c][cnt]>0) return dp[c][cnt];
  int r=-1e9;
  for(int j=c+1;j<=n;j++) if(w[c][j]) r=max(r,go(j,cnt+1)+w[c][j]);
  return dp[c][cnt]=r;
}
int main(){cin>>n>>m>>k;while(k--){int a,b,c;cin>>a>>b>>c;w[a][b]=max(w[a][b],c);}cout<<go(1,1);}
