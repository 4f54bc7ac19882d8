import { ADDITIVE, BLURRED, type MoreShader, POLYGON, SOFT } from '../shader.ts'

/** Adds polygons, shadows and additive paint to the shaders. The names are those of ../shader.ts. */
export const polygonsAndShadows: MoreShader = (when) => [
  // Paint with no opacity adds its light.
  when(ADDITIVE, 'C.a=0.;') + when(POLYGON, 'p=vec2(c.x>0.?A.y:A.x,c.y>0.?B.w:B.z);'),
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
      'd=1e18;float w=1.;for(int i=int(s.x);i>0;i--){vec4 l=F(r+1+i);u=p-l.xy;' +
        'vec2 v=l.zw-l.xy,n=u-v*clamp(dot(u,v)/(dot(v,v)+1e-20),0.,1.);d=min(d,dot(n,n));' +
        'if(p.y<l.y!=p.y<l.w&&(v.x*u.y-v.y*u.x)*v.y>0.)w=-w;}d=w*sqrt(d);',
    ),
]
