// Everything is a quad, and every quad is one texel of one integer texture: x, y, colour, and the place of
// its record. Quads that look alike share a record, so a plain sprite costs 16 bytes a frame.
//
//   record   [rx, ry, angle, view × 32 + kind]  then for an image   [left, top, right, bottom] in the atlas
//                                                    for a box      [corner, pen]
//   polygon  [left, right, angle, view × 32 + kind] [edges, pen, top, bottom], then [x, y, x, y] for each edge
//   view     [a, b, c, d] [e, f, units in a screen pixel, blur], to clip space
//
// Shapes are shaded by their distance from the edge, which gives smooth rims, outlines and soft shadows.

// The bits of a kind. A turned image is also a box, for its smooth edge.
export const IMAGE = 1
export const BOX = 2
export const POLYGON = 4
export const BLURRED = 8
export const ADDITIVE = 16

/** The width of the texture, in texels. */
export const ROW = 256

/** The source of both shaders. Code for kinds that are not in `used` folds away. */
export function shaders(used: number): [vertex: string, fragment: string] {
  // Names are one letter long because no minifier looks inside these strings: p is the position in the
  // primitive, C the colour, A and B the record, V the view's second texel, k the kind, r the record's place.
  const has = (kind: number): string =>
    used & kind ? (used === kind && kind < 3 ? 'true' : `(k&${kind})>0`) : 'false'
  const head = (way: string): string =>
    '#version 300 es\nprecision highp float;precision highp int;uniform highp isampler2D D;' +
    `${way} vec2 p;flat ${way} vec4 C,A,B,V;flat ${way} int k,r;` +
    'ivec4 I(int i){return texelFetch(D,ivec2(i&255,i>>8),0);}' +
    'vec4 F(int i){return intBitsToFloat(I(i));}'
  return [
    `${head('out')}void main(){` +
      'ivec4 q=I(gl_VertexID>>2),h=I(r=q.w);A=intBitsToFloat(h);B=F(r+1);k=h.w&31;' +
      'vec4 m=F(h.w>>5);V=F((h.w>>5)+1);' +
      `C=vec4(q.z>>ivec4(0,8,16,24)&255)/255.;C.rgb*=C.a;if(k>=${ADDITIVE})C.a=0.;` +
      'vec2 c=vec2(gl_VertexID&1,gl_VertexID>>1&1),e=abs(A.xy);' +
      // A margin for the smooth rim, the blur and the outline.
      `if(${has(BOX | BLURRED)})e+=V.z+V.w+(${has(IMAGE)}?0.:B.y*.5);` +
      `p=${has(POLYGON)}?vec2(c.x>0.?A.y:A.x,c.y>0.?B.w:B.z):(c*2.-1.)*e;` +
      'c=p;if(A.z!=0.)c=c*cos(A.z)+vec2(-c.y,c.x)*sin(A.z);' +
      'gl_Position=vec4(mat2(m)*(c+intBitsToFloat(q.xy))+V.xy,0,1);}',
    `${head('in')}uniform sampler2D T;out vec4 o;` +
      // The atlas at a place in the image, never nearer to its border than half a texel.
      'vec4 S(vec2 p){return texture(T,clamp(mix(B.xy,B.zw,p/A.xy*.5+.5),B.xy+.5,B.zw-.5)/vec2(textureSize(T,0)));}' +
      // How much of a pixel lies inside an edge at distance d.
      'float E(float d){return V.w>0.?1.-smoothstep(-V.w-V.z*.5,V.w+V.z*.5,d):clamp(.5-d/V.z,0.,1.);}' +
      'void main(){o=C;vec2 e=abs(A.xy),s=B.xy;float d=0.,t=1e9;' +
      `if(${has(BLURRED)}){for(int i=0;i<24;i++){` +
      'float n=float(i)+.5;vec2 u=p+vec2(cos(n*2.4),sin(n*2.4))*V.w*.65*sqrt(-log(1.-n/24.));' +
      'if(abs(u.x)<e.x&&abs(u.y)<e.y)d+=S(u).a;}o*=d/24.;}' +
      `else if(${has(IMAGE)}){o*=S(p);s*=0.;}` +
      `if(${has(BOX)}){vec2 u=abs(p)-e+s.x;d=max(u.x,u.y);t=2.*min(e.x,e.y);` +
      'if(s.x+V.w>0.&&d>0.)d=length(max(u,0.));d-=s.x;}' +
      `if(${has(POLYGON)}){d=1e18;float w=1.;for(int i=int(s.x);i>0;i--){` +
      'vec4 l=F(r+1+i);vec2 u=p-l.xy,v=l.zw-l.xy,n=u-v*clamp(dot(u,v)/(dot(v,v)+1e-20),0.,1.);d=min(d,dot(n,n));' +
      'if(p.y<l.y!=p.y<l.w&&(v.x*u.y-v.y*u.x)*v.y>0.)w=-w;}d=w*sqrt(d);}' +
      // The far edge, a thickness t away, dims what is thinner than a pixel.
      `if(${has(BOX | POLYGON)}){if(s.y>0.)d=abs(d)-(t=s.y)*.5;o*=E(d)-E(d+t);}}`,
  ]
}
