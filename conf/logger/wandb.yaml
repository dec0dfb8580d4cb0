# W&B, beside the metrics.csv that every run writes.
mode: auto  # online with a login, otherwise offline
project: null  # by default WANDB_PROJECT, or else narrative-chains
entity: null  # by default WANDB_ENTITY, or else your own
tags: []
upload_model: false  # its vocabulary holds words and names from your texts
