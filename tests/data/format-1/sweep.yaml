format: 1
policies: [habit, idle]
types: [2]
settings: [1]
humans: [maya]
seeds: [0, 1]
cpus: 1
gpus: 0
gigabytes: 2
frames: false
