const ROUNDS = 4;

function easeOff(n) {
  return new Promise((resolve) => setTimeout(resolve, 200 << n));
}

function backoff() {
  return new Promise((resolve) => setTimeout(resolve, 1000));
}

module.exports = { ROUNDS, easeOff, backoff };
