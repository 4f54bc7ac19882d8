/**
 * Tile maps, from rows in the source or from Tiled or LDtk: drawing, collision, changed tiles, paths and flow fields.
 * @module tickwright/tiles
 */
export { type TileChanges, tileChanges } from './blocks.ts'
export type { Board, TileShape } from './board.ts'
export { drawMap, drawTile, type MapStyle } from './draw/draw.ts'
export { type FlowField, flowField } from './flow.ts'
export type { Look, TileLayer } from './layer.ts'
export type { Cell, Orientation } from './layout.ts'
export type { Entity } from './ldtk/entities.ts'
export type { LdtkLevel, Neighbour } from './ldtk/level.ts'
export { ldtk, loadLdtk } from './ldtk/load.ts'
export type { LdtkProject } from './ldtk/project.ts'
export type { LdtkSettings } from './ldtk/solidity.ts'
export type { TileMap } from './map.ts'
export type { LayerInfo, MapObject, Properties, Tile } from './model.ts'
export { findPath, type PathSettings } from './path.ts'
export { type Rows, type TileMapSettings, type TileRule, tileMap } from './rows.ts'
export { fromTiled } from './tiled/build.ts'
export { loadTiled, type TiledSettings, tiled } from './tiled/load.ts'
