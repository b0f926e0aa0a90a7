import type * as english from "../en/upgrade.ts";

export const UPGRADE: typeof english.UPGRADE = {
  "release-refused": "1.1 版也无法由此生成关卡，因此没有可保留的关卡：{{message}}",
  "nothing-to-upgrade": "其中是关卡或形状，可以直接打开：upgrade 只处理关卡包、规则或选项文件",
  "upgrade-needs-name": "upgrade 会按原文件名写出，请给出文件而不是 -",
  "upgrade-would-replace": "{{path}} 已存在，且内容不同：请为 --out 另选一个空文件夹",
  upgraded: "已写入 {{path}}，以及随附的 {{count}} 个文件。",
};
