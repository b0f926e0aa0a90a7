import type * as english from "../en/projects.ts";

export const PROJECTS: typeof english.PROJECTS = {
  projects: {
    title: "项目",
    button: (name) => `项目：${name}`,
    name: "当前项目的名称",
    names: { first: "我的关卡", fresh: "新项目", link: "来自链接" },
    note: "一个项目包含全部四个栏目。每次修改都会保存在这台设备的这个浏览器里。想备份或换设备，请导出。",
    others: "其他项目",
    create: "新建项目",
    import: "导入",
    export: "导出",
    delete: "删除",
    close: "关闭",
    confirmDelete: (name) => `删除“${name}”？删除后无法恢复。`,
    followed: "链接已作为单独的项目打开。你自己的内容仍在“项目”里。",
    copied: (name) => `另一个浏览器标签页修改了这个项目。两份都已保留，这一份另存为“${name}”。`,
    damaged: "无法读取这个项目：它已损坏、已被删除，或来自更新版本的 Pathloom。",
    notStored: "你的修改没有保存：浏览器的存储空间已满或被禁用。关闭此标签页之前，请先导出项目。",
  },
  drops: {
    empty: "文件夹里没有文件。",
    left: (count) => `其余 ${count} 个文件没有打开。`,
    asWords: (couples) => `这是一份单词表，共 ${couples} 对。`,
    tooMuch: (most) => `页面最多容纳关卡包的 ${most} 字节文件，更多的请用命令行。`,
    mend: "在这里改正",
    text: "文件内容",
    openMended: "打开",
  },
};
