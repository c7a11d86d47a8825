// The documents that the server is shown.

export const LANGUAGES = ["mapkey", "markdown"];
/** Others, such as the old side of a diff, would repeat a file's findings. */
export const SCHEMES = ["file", "untitled"];
