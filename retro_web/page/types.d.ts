// The Scene of retro_engine/frontend/scene.py.

type Colour = [number, number, number];
type Picture = { width: number; height: number; pixels: string; palette: Colour[]; border: Colour };
type Mark = { shape: "outline" | "arrow" | "tint" | "dot" | "label"; role: string; at: number[]; text?: string };
type Offer = { label: string; buttons: { cap: string; command: string }[]; how: string; aims: boolean };
type Row = { cells: string[]; command: string; chosen: boolean };
type Stroke = { shape: "line" | "box" | "text"; at: number[]; colour: Colour; text?: string };
type Block =
  | { kind: "heading" | "text" | "note"; text: string }
  | { kind: "table"; title: string; rows: string[][]; headed: boolean; is_code: boolean }
  | { kind: "drawing"; title: string; size: number[]; strokes: Stroke[] }
  | { kind: "actions"; actions: Offer[] }
  | { kind: "list"; rows: Row[] }
  | { kind: "trace"; calls: string[][] }
  | { kind: "listing"; lines: string[]; current: number | null }
  | { kind: "columns"; columns: { title: string; lines: string[] }[] }
  | { kind: "logo"; file: string }
  | { kind: "lens"; colours: Colour[][]; outlined: number[] };
type Page = { title: string; tabs: Row[]; blocks: Block[] };
type Language = { colours: [string, string][]; ignores_case: boolean; indent: number; opens_a_block: string };
type Source = { text: string; serial: number; language: Language };
type Editing = {
  actions: Offer[];
  has_focus: boolean;
  selection: number[];
  jumps: number;
  search: string | null;
  stops: number[] | null;
  running: number | null;
  mistake: number[] | null;
};
type Parts = { board: number[]; square: number; others: number[][] };
type Look = { full_screen: boolean; scanlines: boolean; four_by_three: boolean; text_size: number };

type Scene = {
  program: string;
  title: string;
  language: string;
  look: Look;
  picture: Picture;
  text: string[];
  marks: Mark[];
  close_up: Parts | null;
  bar: { message: string; message_actions: Offer[]; actions: Offer[] };
  tools: Offer[];
  source: Source | null;
  editor: Editing | null;
  panel: Page | null;
  dialog: Page | null;
  guide: Page | null;
  typing: boolean;
  pointing: "" | "hover" | "drag";
  is_a_show: boolean;
};

/** Sends one of the signals of retro_engine/frontend/device.py, by its name and its fields. */
type Signal = (type: string, ...values: (string | number | boolean)[]) => void;
