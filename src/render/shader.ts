// Everything is a quad, and every quad is one texel of one integer texture: x, y, colour, and the place of
// its record. Quads that look alike share a record, so a plain sprite costs 16 bytes a frame.
//
//   image    [rx, ry, angle, view × 64 + kind] [left, top, right, bottom in the atlas]
//   box      [rx, ry, angle, view × 64 + kind] [corner, outline]
//   polygon  [left, right, angle, view × 64 + kind] [points, outline, top, bottom], then [x, y] a point
//   view     [a, b, c, d] [e, f, units in a screen pixel, blur], to clip space
//
// Shapes are shaded by their distance from the edge, which gives smooth rims, outlines and soft shadows.
//
// No minifier looks inside the source, so its names are one letter long: p is the position in the
// primitive, e its half size, C its colour, A and B its record, r the record's place, k its kind, V the
// view's second texel; d is the distance from the edge, s the corner and outline, t the thickness.

// The bits of a kind. A turned image is also a box, for its smooth edge.
export const IMAGE = 1
export const BOX = 2
export const POLYGON = 4
/** An image that is a shadow. */
export const BLURRED = 8
/** A shape that is a shadow. */
export const SOFT = 16
export const ADDITIVE = 32

/** Gives `code` to primitives of any of these kinds; nothing if none is in use, so that the shader stays light. */
export type When = (kinds: number, code: string) => string

/** Code for the places where the full back end adds to the shaders. */
export type MoreShader = (
  when: When,
) => [globals: string, quad: string, vertex: string, edge: string, fragment: string]

/** The source of the vertex and the fragment shader, for the kinds in `used`. */
export function shaders(used: number, more?: MoreShader): string[] {
  const when: When = (kinds, code) => (used & kinds ? `if(${used < 3}||(k&${kinds})>0){${code}}` : '')
  const [globals, quad, vertex, edge, fragment] = more?.(when) ?? Array(5).fill('')
  const head = (way: string): string =>
    `#version 300 es\nprecision highp float;precision highp int;uniform highp isampler2D D;${way} vec2 p;` +
    `flat ${way} vec4 C,A,B,V;flat ${way} int k,r;ivec4 I(int i){return texelFetch(D,ivec2(i&255,i>>8),0);}` +
    'vec4 F(int i){return intBitsToFloat(I(i));}'
  return [
    `${head('out')}${globals}void main(){ivec4 q=I(gl_VertexID>>2);${quad}ivec4 h=I(r=q.w);A=intBitsToFloat(h);B=F(r+1);k=h.w&63;` +
      `V=F(h.w/64+1);C=vec4(q.zzzz>>ivec4(0,8,16,24)&255)/255.;C.rgb*=C.a;` +
      // A margin for the smooth rim, the blur and the outline.
      `vec2 c=vec2(gl_VertexID&1,gl_VertexID>>1&1),e=abs(A.xy);${when(BOX | BLURRED, 'e+=V.z+V.w+B.y*.5*float(~k&1);')}` +
      `p=e*=c*2.-1.;${vertex}` +
      'gl_Position=vec4(mat2(F(h.w/64))*(e+intBitsToFloat(q.xy))+V.xy,0,1);}',
    `${head('in')}uniform sampler2D T;out vec4 o;` +
      // The atlas at a place in the image, never nearer to its border than half a texel.
      'vec4 S(vec2 p){return texture(T,clamp(mix(B.xy,B.zw,p/A.xy*.5+.5),B.xy+.5,B.zw-.5)/vec2(textureSize(T,0)));}' +
      // How much of a pixel lies inside an edge at distance d.
      `float E(float d){${edge}return clamp(.5-d/V.z,0.,1.);}` +
      'void main(){o=C;vec2 e=abs(A.xy),s=B.xy,u;float d=0.,t=1e9;' +
      when(IMAGE, 'o*=S(p);s*=0.;') +
      when(
        BOX,
        'u=abs(p)-e+s.x;d=max(u.x,u.y);t=2.*min(e.x,e.y);if(s.x+V.w>0.&&d>0.)d=length(max(u,0.));d-=s.x;',
      ) +
      fragment +
      // The far edge, a thickness away, dims what is thinner than a pixel.
      `${when(BOX | POLYGON, 'if(s.y>0.)d=abs(d)-(t=s.y)*.5;o*=E(d)-E(d+t);')}}`,
  ]
}
