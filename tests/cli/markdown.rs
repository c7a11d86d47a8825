//! Keys in Markdown's fences.

use crate::shell::*;

const PAGE: &str = "\
# M7 is no tile here

```mapkey
S.S-S.f5.S+S.S
```

```text
m7
```

1. In a list:

   ~~~mapkey
   S.S
   -S.M7.S
   ~~~

> ```mapkey
> S.S-S.j9.S+S.S
> ```
";

#[test]
fn each_fence_is_checked_with_the_pages_own_lines() {
    for page in [PAGE.into(), PAGE.replace('\n', "\r\n")] {
        let shell = Shell::new();
        shell.write("docs/a.md", page);
        shell.write("docs/none.md", "Nothing here.");
        let run = shell.run("check docs --format concise");
        assert!(run.err.contains("Checked 3 boards"), "{run:?}");
        run.fails(1, "docs/a.md:15:7: error[bad-number]");
    }
}

#[test]
fn a_fix_touches_only_the_keys() {
    for newline in ["\n", "\r\n"] {
        let (shell, page) = (Shell::new(), PAGE.replace('\n', newline));
        shell.write("a.md", &page);
        shell.run("check a.md --fix").fails(1, "M7");
        assert_eq!(shell.read("a.md"), page.replace("f5", "F5").replace("j9", "J9"));
    }
}

#[test]
fn formatting_keeps_a_fence_in_its_list_or_quote() {
    let (shell, page) = (Shell::new(), PAGE.replace("-S.M7", "-S.M8"));
    shell.write("a.md", &page);
    shell.run("fmt a.md --diff").fails(1, "-S.S-S.f5.S+S.S\n");
    assert_eq!(shell.read("a.md"), page);
    shell.run("fmt a.md --write").ok();
    insta::assert_snapshot!(shell.read("a.md"));
    assert_eq!(shell.run("fmt a.md --diff").ok(), "");
}
