"""What a step of training minimizes. Each gives that, and the figure that is shown as progress."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from nutgraf.neural.encoding import join
from nutgraf.neural.network import Extractor
from nutgraf.training.neural.corpus import Example


def label_loss(network: Extractor, examples: Sequence[Example], guidance: float) -> tuple[Tensor, float]:
    """Cross-entropy with the oracle's labels, over the sentences that the oracle could have taken."""
    labels = network.tensor(np.concatenate([example.labels for example in examples])).float()
    eligible = network.tensor(np.concatenate([example.eligible for example in examples]))
    logits = network(join([example.encoded for example in examples]), labels, guidance)
    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits[eligible], labels[eligible])
    return loss, loss.item()


def reward_loss(network: Extractor, examples: Sequence[Example], samples: int) -> tuple[Tensor, float]:
    """REINFORCE: make each drawn summary more likely by as much as its ROUGE beats the topic's mean draw."""
    logits = network(join([example.encoded for example in examples])).cpu()
    losses, means = [], []
    for example, own in zip(examples, logits.split([len(e.labels) for e in examples]), strict=True):
        summaries, log_chances = _draw(example, own, samples)
        worths = {each: example.goal.worth(example.sentences[i] for i in each) for each in set(summaries)}
        rewards = torch.tensor([worths[each] for each in summaries])
        losses.append(((rewards.mean() - rewards) * log_chances).mean())
        means.append(rewards.mean().item())
    return torch.stack(losses).mean(), float(np.mean(means))


def _draw(example: Example, logits: Tensor, samples: int) -> tuple[list[tuple[int, ...]], Tensor]:
    """Summaries drawn a sentence at a time until the budget is met, and the log of each one's chance."""
    candidates = torch.from_numpy(np.flatnonzero(example.eligible))
    # To sort by logit plus Gumbel noise is to draw from the softmax without replacement.
    noise = -torch.empty(samples, len(candidates)).exponential_().log()
    drawn = candidates[(logits.detach()[candidates] + noise).argsort(descending=True)]
    costs, budget = torch.from_numpy(example.costs)[drawn], example.goal.budget
    taken = (costs.cumsum(1) - costs < budget.words) & (torch.arange(len(candidates)) < budget.sentences)
    log_chances = logits[drawn] - logits[drawn].flip(1).logcumsumexp(1).flip(1)
    summaries = [tuple(row[kept].tolist()) for row, kept in zip(drawn, taken, strict=True)]
    return summaries, (log_chances * taken).sum(1)
