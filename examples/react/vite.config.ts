// Only so that `tickwright` is this repository's source. With the package installed, Vite needs no settings.
export default { resolve: { tsconfigPaths: true } }
