import fc from 'fast-check'

// Property tests explore the same cases on every run, so a failure can always be repeated.
fc.configureGlobal({ seed: 1 })
