import random
import time

from tenacity import retry, wait_exponential

from settings import PAUSE

keep_going = retry(wait=wait_exponential(max=30))


def breathe(n):
    time.sleep(PAUSE * 2**n + random.random())


def sleep_with_backoff(n):
    print("attempt", n)
    time.sleep(PAUSE)
