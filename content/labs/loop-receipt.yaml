title: {en: An empty cluster, zh: 一个空集群}
view: {instruments: [reasoning]}
scenario: {}
