// What the renderer's shaders gain for gradients. A gradient's record is
//
//   [the matrix from pixels to the gradient] [its start in pixels, 1 if radial, number of stops]
//
// and then [premultiplied colour] [share of the way] for each stop.

export const GLSL = {
  vertex: /* glsl */ `
    out vec2 spot;
    flat out int ramp;

    void placeGradient(vec2 pixel, int record) {
      ramp = record;
      spot = mat2(floats(record)) * (pixel - floats(record + 1).xy);
    }
  `,
  fragment: /* glsl */ `
    in vec2 spot;
    flat in int ramp;

    vec4 gradient() {
      vec4 about = floats(ramp + 1);
      float way = about.z > 0. ? length(spot) : spot.x;
      vec4 mixed = floats(ramp + 2);
      float before = floats(ramp + 3).x;
      for (int stop = 1; stop < int(about.w); stop++) {
        float at = floats(ramp + 3 + stop * 2).x;
        mixed = mix(mixed, floats(ramp + 2 + stop * 2), clamp((way - before) / max(at - before, 1e-6), 0., 1.));
        before = at;
      }
      return mixed;
    }
  `,
}
