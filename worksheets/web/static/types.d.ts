// The shapes of what the page keeps, and of what the service tells it.

/** Settings, as a config has them. */
type Settings = Record<string, any>;
type Choice = [value: any, label: string];
type Child = Node | string | false | null | undefined | 0 | Child[];

interface Control {
  label: string;
  kind?: string;
  choices?: Choice[];
  parts?: Record<string, Control>;
  default?: string;
  placeholder?: string;
  help?: string | null;
  note?: string;
  is_bound?: boolean;
  wide?: boolean;
  rows?: number;
}

interface Family {
  title: string;
  tasks: Choice[];
  levels: Record<string, string>;
  task_levels: Record<string, string[]>;
  ignored: Record<string, string[]>;
  options: Record<string, Control>;
  common: string[];
  example: string;
}

interface Tile {
  name: string;
  title: string;
  topic: string;
  language: string;
  grade: number | null;
  country: string | null;
  strand: string | null;
  is_book: boolean;
  thumbnail: string;
}

interface Catalogue {
  words: Record<string, string>;
  top: Record<string, Control>;
  section: Record<string, Control>;
  day: Record<string, Control>;
  usual_countries: Record<string, Record<string, string>>;
  levels: Choice[];
  strands: Choice[];
  families: Record<string, Family>;
  first_family: string;
  presets: Tile[];
}

interface Mistake {
  code: string;
  path: (string | number)[];
  line: number | null;
  cause: string;
  remedy: string;
  fix: string | null;
}

interface Sheet {
  id: string;
  /** The teacher's own name for it, which wins over `title`. */
  name?: string;
  title: string;
  /** Null for one that came as a record, and so has only prints. */
  config: Settings | null;
  classId?: string;
  /** The key of a stored text. */
  logo?: string;
  /** The prints that it continues. */
  after: string[];
  /** `sheets` was set for the sake of rising levels, and goes when they do. */
  hasRampDays?: boolean;
  /** It has been edited or printed, and not only looked at. */
  isKept?: boolean;
  updated: number;
}

interface MarkRow {
  sheet: number;
  name: string;
  wrong: string;
}

/** Problems that were downloaded or printed. Its record is the stored text of its id. */
interface Print {
  id: string;
  sheetId: string;
  fingerprint: string;
  codes: string[];
  sheets: number;
  /** Page settings only. */
  config: Settings;
  logo?: string;
  marks: MarkRow[];
  made: number;
  updated: number;
}

interface NewPrint {
  record: string;
  fingerprint: string;
  codes: string[];
  sheets: number;
}

interface Pupil {
  name: string;
  number?: string;
  reading?: string;
  /** A level, or a group as the class list names it. */
  level?: string;
  id?: string;
  year?: string;
  class_name?: string;
  isOut?: boolean;
}

interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
  /** The level that each group of the list stands for. */
  groups: Record<string, string>;
  ignoresLevels?: boolean;
  updated: number;
}

interface Draft {
  name: string;
  config: Settings;
  record?: string;
  only?: string[];
  logo?: string;
  pupils?: Pupil[];
  after?: { name: string; record: string; marks: MarkRow[] }[];
}

interface PageView {
  page: number;
  pages: number;
  picture: string;
}

interface Previewed {
  sheet: PageView;
  key: PageView;
  sheets: number;
  shown: number;
  /** How many pages the first sheet takes. */
  length: number;
  title: string;
  levels: Record<string, number>[];
  /** A problem's number, and its left, top, width and height as shares of the page. */
  places: number[][];
  warnings: Mistake[];
}

interface SentFile {
  name: string;
  /** In base64. */
  data: string;
}

interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** What a part of the editor's form needs of the rest. */
interface Form {
  config: Settings;
  sheet: Sheet;
  /** Follows an edit. */
  changed(): void;
  /** Also redraws the form, and may be told what to focus. */
  rebuilt(focus?: string): void;
  /** How many problems of each level a section has in the preview. */
  levelsOf(section: Settings): Record<string, number>;
}
