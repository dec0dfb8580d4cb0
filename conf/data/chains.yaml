path: null  # a chain store, or the authors' JSON Lines or a folder of them; by default the starter chains
batch_size: 256  # verbs to predict in one step, on each device
min_chain_length: 3  # for training; the evaluator has its own
pad_edges: true  # also train on windows that reach past a chain's ends
dev_share: 0.1
test_share: 0.1
fixed_split_from: 100  # with so many groups, a document's split does not depend on the others
stop_verbs: 10  # the most frequent verbs, which are never asked for
min_count: 5  # rarer verbs are left out
max_count: null  # more frequent verbs become stop verbs too
