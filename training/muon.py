"""Keller Jordan's Muon optimiser: momentum, with every direction of a matrix moved equally far.

PyTorch has one, but it always works in bfloat16, which is very slow on a processor that lacks it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.8
_QUINTIC, _STEPS = (3.4445, -4.7750, 2.0315), 5


class Muon:
    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self._decay = decay
        self._momenta = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]

    def step(self, rate: float) -> None:
        for matrix, momentum in self._momenta:
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = _orthogonalised(matrix.grad.lerp(momentum, MOMENTUM))
            # This makes a step about as long as Adam's, so that the two can share a rate.
            length = 0.2 * max(matrix.shape) ** 0.5
            matrix.mul_(1 - rate * self._decay).sub_(direction, alpha=rate * length)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_STEPS):
        square = matrix @ matrix.T
        powers = square.addmm(square, square, beta=cubic, alpha=quintic)
        matrix = matrix.addmm(powers, matrix, beta=linear)
    return matrix
