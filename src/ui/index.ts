export { createDialogue, type DialogueSettings } from './model/dialogue.ts'
export {
  type ButtonSettings,
  bar,
  button,
  card,
  choice,
  column,
  field,
  type ItemSettings,
  list,
  type ParagraphSettings,
  page,
  paragraph,
  row,
  slider,
  toggle,
} from './model/items.ts'
export {
  closeMenu,
  createMenu,
  type MenuSettings,
  openMenu,
  type PlaceSettings,
  setItems,
} from './model/menu.ts'
export { type AnyWidget, focusedItem, itemOf, menuValues, usableItems } from './model/tree.ts'
export type {
  ButtonItem,
  ChoiceItem,
  DialogueLine,
  FieldItem,
  GroupItem,
  Menu,
  MenuCommand,
  MenuItem,
  MenuValue,
  PageItem,
  ParagraphItem,
  RangeItem,
  ToggleItem,
  Widget,
} from './model/types.ts'
export { menuCommand } from './rules/commands.ts'
export { openMenus } from './rules/find.ts'
export { type MenuContext, stepMenu } from './rules/step.ts'
export { type BarStyle, drawBar } from './view/bar.ts'
export { drawMenu } from './view/menu.ts'
export type { Theme } from './view/theme.ts'
