import tickwright from 'tickwright/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the build run from any folder of any host.
  base: './',
  plugins: [tickwright()],
})
