/// <reference types="vitest/config" />
import tickwright from 'tickwright/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the build run from any folder of any host.
  base: './',
  plugins: [tickwright()],
  test: {
    // A test that plays whole rounds can take more than Vitest's five seconds on a busy machine.
    testTimeout: 60_000,
    // Lets a test have a tag, such as `long`, that is not declared here.
    strictTags: false,
  },
})
