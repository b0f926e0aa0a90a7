import type * as english from "../en/level.ts";

export const LEVEL: typeof english.LEVEL = {
  old: {
    mark: "旧",
    meaning: "标有“旧”的内容来自之前的选项，下载的文件也是。",
    prefix: "旧",
  },
  opened: {
    ofFile: {
      title: "来自文件的关卡",
      note: "你原来的选项仍然保留，关闭文件后即可恢复。",
      close: "关闭文件",
    },
    ofLink: {
      title: "来自链接的关卡",
      note: "它由 Pathloom 的另一个版本生成，已原样保留。在当前版本中，同一种子会得到另一个关卡。",
      close: "关闭关卡",
    },
    link: "链接",
    from: (name) => `来自 ${name}`,
    recorded: "文件记录的选项",
    levelDiffers: "这些选项生成的并不是这个关卡，不同之处会丢失。",
    replaces: (works) => `它们会替换${works}。`,
    goOn: "要继续吗？之后可用撤销全部找回。",
    adopt: "编辑这些选项",
  },
  play: { undo: "撤销", redo: "重做", restart: "重来" },
  data: {
    title: "游戏自己的数据",
    note: "Pathloom 只携带这些数据，不会读取。命令和代码生成的关卡不含这些数据。",
  },
  formats: { text: "文本" },
  takeaway: {
    title: "导出",
    download: (format) => `下载 ${format}`,
    command: "命令",
    language: "代码的语言",
    runtimes: {
      lua: "运行库。请放在 main.lua 旁边。",
      godot: "Godot 4 的运行库。请解压到项目里。",
      godot3: "Godot 3 的运行库。请放到项目里。",
      unity: "运行库。请解压到 Unity 的 Packages 目录，或任意 .NET 项目里。",
    },
    notLoaded: "运行库加载失败，请刷新页面后重试。",
    copy: (what) => `复制：${what}`,
  },
};
