import { ADDITIVE, BLURRED, type MoreShader, POLYGON, SOFT } from '../shader.ts'

/** The texel at which a streak's past places are uploaded; the present ones start at 0. */
export const PAST = 8192

/** Adds streaks, turns, polygons, shadows and additive paint to the shaders. The names are those of ../shader.ts. */
export const moreShader: MoreShader = (when) => [
  'uniform ivec4 U;vec2 P(int i){vec4 t=F(i>>1);return(i&1)>0?t.zw:t.xy;}',
  // A streak's quads are made from its two lists of places, blended as `Motion.blend` does.
  `if(U.y>0){vec2 n=P(gl_VertexID>>2),d=P((gl_VertexID>>2)+${PAST * 2})-n,m=intBitsToFloat(U.zw);` +
    'if(abs(d.x)+abs(d.y)<m.y)n+=d*m.x;q=ivec4(floatBitsToInt(n),U.xy);}',
  // Paint with no opacity adds its light.
  when(ADDITIVE, 'C.a=0.;') +
    when(POLYGON, 'p=e=vec2(c.x>0.?A.y:A.x,c.y>0.?B.w:B.z);') +
    'if(A.z!=0.)e=p*cos(A.z)+vec2(-p.y,p.x)*sin(A.z);',
  when(SOFT, 'if(V.w>0.)return 1.-smoothstep(-V.w-V.z*.5,V.w+V.z*.5,d);'),
  // A picture's shadow is the mean of its opacity at 24 places on a spiral, spread like a Gaussian.
  when(
    BLURRED,
    'for(float n=.5;n<24.;n++){u=p+vec2(cos(n*2.4),sin(n*2.4))*V.w*.65*sqrt(-log(1.-n/24.));' +
      'if(abs(u.x)<e.x&&abs(u.y)<e.y)d+=S(u).a;}o*=d/24.;',
  ) +
    // The distance to the nearest edge, negative where a level ray crosses an odd number of them.
    when(
      POLYGON,
      'd=1e18;float w=1.;vec2 a=F(r+2).xy;for(int i=int(s.x);i>0;i--){vec2 b=F(r+1+i).xy,v=b-a;u=p-a;' +
        'vec2 n=u-v*clamp(dot(u,v)/(dot(v,v)+1e-20),0.,1.);d=min(d,dot(n,n));' +
        'if(p.y<a.y!=p.y<b.y&&(v.x*u.y-v.y*u.x)*v.y>0.)w=-w;a=b;}d=w*sqrt(d);',
    ),
]
