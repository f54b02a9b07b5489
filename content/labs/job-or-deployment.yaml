title: {en: Work that ends, zh: 会结束的任务}
view: {instruments: [reasoning]}
