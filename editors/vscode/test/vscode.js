// As much of VS Code as the preview uses. Its panel is a page in a real browser.

import { EventEmitter } from "node:events";

export const events = new EventEmitter();
const event = (name) => (listener) => {
  events.on(name, listener);
  return { dispose: () => events.off(name, listener) };
};

export const ColorThemeKind = { Light: 1, Dark: 2, HighContrast: 3 };
export const ViewColumn = { Beside: -2 };
export const Uri = { joinPath: (...parts) => parts.join("/") };

export class Range {
  constructor(line, from, _, to) {
    Object.assign(this, { line, from, to });
  }

  contains({ line, character }) {
    return line === this.line && this.from <= character && character <= this.to;
  }
}

export const panel = {
  visible: true,
  onDidChangeViewState: event("view"),
  onDidDispose: event("dispose"),
  webview: {
    cspSource: "'self'",
    asWebviewUri: (uri) => uri,
    onDidReceiveMessage: event("fromPage"),
    postMessage: (message) => events.emit("toPage", message),
  },
};

export const window = {
  activeColorTheme: { kind: ColorThemeKind.Light },
  createWebviewPanel: () => panel,
  showTextDocument: (_, { selection }) => events.emit("selected", selection),
  onDidChangeActiveColorTheme: event("theme"),
  onDidChangeActiveTextEditor: event("editor"),
  onDidChangeTextEditorSelection: event("caret"),
};

const config = event("config");
export const workspace = {
  createFileSystemWatcher: () => ({ onDidCreate: config, onDidChange: config, onDidDelete: config, dispose() {} }),
  onDidChangeTextDocument: event("change"),
  onDidCloseTextDocument: event("close"),
  onDidOpenTextDocument: event("open"),
};
