// Everything is a quad. Quads and their records lie in one texture, whose layout quads.ts gives. Shapes are
// shaded by their distance from the edge, which gives smooth rims, outlines and soft shadows.

/** The bits of a quad's kind. */
export const PICTURE = 1
export const BOX = 2
export const POLYGON = 4
export const SHADOW = 8
export const GRADIENT = 16
export const FLASH = 32
export const ADDITIVE = 64
/** Not of a quad but of a program: its pictures are upright layers, which have no neighbours and no smooth rim. */
export const WHOLE = 128

/** The texel of the first quad. The room before it is for records, and holds that of the largest polygon. */
export const FIRST_QUAD = 32_768

/** What both shaders start with. A program leaves out the code for whatever is not in its `kinds`. */
const head = (kinds: number, way: 'in' | 'out'): string => /* glsl */ `#version 300 es
  precision highp float;
  precision highp int;

  #define PICTURE ${PICTURE}
  #define BOX ${BOX}
  #define POLYGON ${POLYGON}
  #define SHADOW ${SHADOW}
  #define GRADIENT ${GRADIENT}
  #define FLASH ${FLASH}
  #define ADDITIVE ${ADDITIVE}
  #define WHOLE ${WHOLE}
  #define KINDS ${kinds}
  // Compilers drop a dead branch early for a constant before ?, but not for one before && or ||.
  #define IS(bit) ((KINDS & bit) == 0 ? false : (KINDS & ~FLASH & ~WHOLE) == bit ? true : (kind & bit) != 0)

  uniform highp isampler2D data;

  // From the quad's centre: in texels for a picture, in pixels for a box, in its own units for a polygon.
  ${way} vec2 offset;
  flat ${way} vec4 color;
  // Picture: its centre in the atlas and half its size. Box: half its size, corner and outline.
  // Polygon: the texels at which its points start and end, pixels to a unit, and outline.
  flat ${way} vec4 shape;
  // A picture covers a pixel by edge.zw - edge.xy * abs(offset), along each of its axes.
  // Polygon: its last point, and the distance of its origin from its edge.
  flat ${way} vec4 edge;
  #if (KINDS & (KINDS - 1)) != 0
    flat ${way} int kind;
  #else
    int kind;
  #endif
  #if (KINDS & SHADOW) != 0
    // How far a shadow's blur reaches: in texels for a picture, otherwise in pixels.
    flat ${way} vec2 blur;
  #else
    vec2 blur;
  #endif
  #if (KINDS & FLASH) != 0
    // The light that a flash puts in the place of a picture's own.
    flat ${way} vec3 flash;
  #else
    vec3 flash;
  #endif

  ivec4 ints(int texel) {
    return texelFetch(data, ivec2(texel & 255, texel >> 8), 0);
  }

  vec4 floats(int texel) {
    return intBitsToFloat(ints(texel));
  }

  // Takes in a side of a polygon, whose ends are given from some spot: the square of the least distance so far,
  // and -1 if a level ray has crossed an odd number of sides.
  vec2 passSide(vec2 found, vec2 from, vec2 to) {
    vec2 along = to - from;
    vec2 away = from - along * clamp(dot(from, along) / (dot(along, along) + 1e-20), -1., 0.);
    bool crosses = (from.y > 0.) != (to.y > 0.) ? (along.y * from.x - along.x * from.y) * along.y > 0. : false;
    return vec2(min(found.x, dot(away, away)), crosses ? -found.y : found.y);
  }

  // Distances from an edge are in pixels, and negative inside it.
  float polygonDistance(vec2 spot) {
    vec2 found = vec2(1e30, 1);
    vec2 from = edge.xy - spot;
    for (int texel = int(shape.x); texel < int(shape.y); texel++) {
      vec4 points = floats(texel) - spot.xyxy;
      found = passSide(passSide(found, from, points.xy), points.xy, points.zw);
      from = points.zw;
    }
    return found.y * sqrt(found.x) * shape.z;
  }
`

export const vertexShader = (kinds: number, gradient: string): string => /* glsl */ `${head(kinds, 'out')}
  ${gradient}
  // -1 or 1 along each axis.
  layout(location = 0) in vec2 corner;
  // From pixels to clip space.
  uniform vec2 scale;

  void main() {
    int quad = (gl_VertexID >> 2) * 2 + ${FIRST_QUAD};
    vec4 place = floats(quad);
    ivec4 rest = ints(quad + 1);
    vec4 record = floats(rest.z);
    mat2 view = mat2(floats(rest.w >> 8));
    float zoom = sqrt(abs(determinant(view)));
    float angle = intBitsToFloat(rest.x);
    vec2 turn = angle == 0. ? vec2(1, 0) : vec2(cos(angle), sin(angle));
    kind = rest.w & 255;

    color = vec4(rest.yyyy >> ivec4(0, 8, 16, 24) & 255) / 255.;
    color.rgb *= color.a;
    vec4 flashing = IS(FLASH) ? floats(rest.z + 1) : vec4(0);
    flash = flashing.rgb * flashing.a * color.a;
    color.rgb *= 1. - flashing.a;
    // Paint with no opacity only adds its light.
    if ((kind & ADDITIVE) != 0) color.a = 0.;

    float soft = IS(SHADOW) ? floats((rest.w >> 8) + 1).x : 0.;
    // The room around a shape for its smooth rim and its blur, in its own units.
    float margin = (.5 + soft) / zoom;
    vec2 size = abs(place.zw);
    vec2 position;
    blur = vec2(soft);
    edge = vec4(0, 0, 1, 1);

    if (IS(PICTURE)) {
      if (min(size.x, size.y) == 0.) color = vec4(0);
      vec2 texels = record.zw / max(size, 1e-9);
      // An upright picture has hard edges, so that its neighbours meet it exactly.
      bool upright = view[0].y == 0. && view[1].x == 0. && abs(fract(angle / radians(90.) + .5) - .5) < 1e-5;
      if (upright && !IS(SHADOW)) {
        margin = 0.;
        turn = round(turn);
      } else {
        // What is thinner than a pixel is dimmed, until its two rims together hold no more paint than it does.
        vec2 thin = min(size * zoom, .5);
        edge = vec4(zoom / texels, size * zoom + .5) * (2. * thin / ((thin + .5) * (thin + .5))).xyxy;
      }
      position = corner * (size + margin);
      offset = (KINDS & WHOLE) != 0 ? corner * .5 + .5 : position * texels * sign(place.zw);
      shape = record;
      blur *= texels / zoom;
    } else if (IS(BOX)) {
      position = corner * (size + margin + record.y / 2.);
      offset = position * zoom;
      shape = vec4(size, min(record.x, min(size.x, size.y)), record.y) * zoom;
    } else {
      vec4 bounds = floats(rest.z + 1);
      offset = position = mix(bounds.xy, bounds.zw, greaterThan(corner, vec2(0)));
      shape = vec4(rest.z + 2, record.x, zoom, record.y * zoom);
      edge.xy = record.zw;
      edge.z = polygonDistance(vec2(0));
    }

    vec2 pixel = place.xy + view * (position * turn.x + vec2(-position.y, position.x) * turn.y);
    gl_Position = vec4(pixel * scale - sign(scale), 0, 1);
    #if (KINDS & GRADIENT) != 0
      placeGradient(pixel, (rest.w >> 8) + 2);
    #endif
  }
`

export const fragmentShader = (kinds: number, gradient: string): string => /* glsl */ `${head(kinds, 'in')}
  ${gradient}
  uniform sampler2D atlas;
  // The size of one of the atlas's texels.
  uniform vec2 texel;
  out vec4 result;

  // The picture at an offset, never nearer to its border than half a texel, where its neighbours would show.
  vec4 pictureAt(vec2 at) {
    vec2 inner = max(shape.zw - .5, 0.);
    return textureLod(atlas, (shape.xy + clamp(at, -inner, inner)) * texel, 0.);
  }

  // The mean of a picture's opacity at 24 places on a spiral, spread like a Gaussian.
  float pictureShadow() {
    float sum = 0.;
    for (float n = .5; n < 24.; n++) {
      vec2 at = offset + vec2(cos(n * 2.4), sin(n * 2.4)) * blur * .65 * sqrt(-log(1. - n / 24.));
      if (all(lessThan(abs(at), shape.zw))) sum += pictureAt(at).a;
    }
    return sum / 24.;
  }

  float boxDistance() {
    vec2 beyond = abs(offset) - shape.xy + shape.z;
    float square = max(beyond.x, beyond.y);
    bool rounded = square > 0. && (shape.z > 0. || IS(SHADOW));
    return (rounded ? length(max(beyond, 0.)) : square) - shape.z;
  }

  // Near enough to the origin, its distance shows that the edge is out of reach, and no side need be looked at.
  float polygonGap() {
    float clear = abs(edge.z) - length(offset) * shape.z;
    if (clear > shape.w * .5 + (IS(SHADOW) ? blur.x : 0.) + 1.) return clear * sign(edge.z);
    return polygonDistance(offset);
  }

  // How much of a pixel lies inside an edge.
  float inside(float gap) {
    return IS(SHADOW) ? 1. - smoothstep(-blur.x - .5, blur.x + .5, gap) : clamp(.5 - gap, 0., 1.);
  }

  void main() {
    vec3 light = vec3(0);
    if ((KINDS & WHOLE) != 0) result = color * textureLod(atlas, offset, 0.);
    else if (IS(PICTURE)) {
      vec2 cover = clamp(edge.zw - edge.xy * abs(offset), 0., 1.);
      if (IS(SHADOW)) result = color * pictureShadow();
      else {
        vec4 own = pictureAt(offset) * (cover.x * cover.y);
        result = color * own;
        if ((KINDS & FLASH) != 0) light = flash * own.a;
      }
    } else {
      float gap = IS(POLYGON) ? polygonGap() : boxDistance();
      float thickness = IS(POLYGON) ? 1e9 : 2. * min(shape.x, shape.y);
      if (shape.w > 0.) {
        thickness = shape.w;
        gap = abs(gap) - thickness / 2.;
      }
      // The far edge, a thickness away, dims what is thinner than a pixel.
      result = color * (inside(gap) - inside(gap + thickness));
    }
    #if (KINDS & GRADIENT) != 0
      if (IS(GRADIENT)) {
        vec4 paint = gradient();
        result *= IS(SHADOW) ? paint.aaaa : paint;
        light *= paint.a;
      }
    #endif
    if ((KINDS & FLASH) != 0) result.rgb += light;
  }
`
