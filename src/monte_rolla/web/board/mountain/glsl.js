// What every fragment shader shares.

/** `smoothstep` with its edges the other way round, which GLSL leaves undefined. */
export const FALLING = /* glsl */ `
  float falling(float high, float low, float x) { return 1. - smoothstep(low, high, x); }`;
