import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { LANGUAGES, SCHEMES } from "./documents.js";

/** `mapkey lsp`, started when it is first needed. */
export class Server {
  /** @type {Promise<LanguageClient | undefined> | undefined} */
  #client;
  /** @type {vscode.LogOutputChannel | undefined} */
  #log;

  get isWanted() {
    return this.#client !== undefined;
  }

  /** If it can't be started, the user is told once, and there is no client. */
  start() {
    return (this.#client ??= this.#launch());
  }

  async stop() {
    // One that has died can't be stopped, and needn't be.
    await (await this.#client)?.dispose().catch(() => {});
  }

  restart() {
    return (this.#client = this.stop().then(() => this.#launch()));
  }

  async #launch() {
    const setting = vscode.workspace.getConfiguration("mapkey").get("path", "") || "mapkey";
    const command = setting.replace(/^~(?=[/\\])/, homedir);
    // Never the workspace: Windows looks there first, so a repository could bring its own mapkey.exe.
    const options = { cwd: homedir() };
    try {
      await promisify(execFile)(command, ["lsp", "--help"], { ...options, timeout: 10_000 });
    } catch (error) {
      void complain(command, /** @type {NodeJS.ErrnoException} */ (error));
      return undefined;
    }
    const client = new LanguageClient(
      "mapkey",
      { command, args: ["lsp"], options },
      {
        documentSelector: LANGUAGES.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme }))),
        outputChannel: (this.#log ??= vscode.window.createOutputChannel("mapkey", { log: true })),
      },
    );
    // The client reports its own failures.
    return client.start().then(
      () => client,
      () => undefined,
    );
  }
}

/**
 * @param {string} command
 * @param {NodeJS.ErrnoException} error
 */
async function complain(command, error) {
  const fault = error.code === "ENOENT" ? `The program "${command}" was not found` : `"${command} lsp" does not run`;
  const message = `${fault}. Install a current mapkey, or give its full path in the setting mapkey.path.`;
  if (await vscode.window.showErrorMessage(message, "Open the Setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "mapkey.path");
  }
}
