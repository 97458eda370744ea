import time

import boto3
import cohere
from google import genai
from langchain_core.prompts import ChatPromptTemplate
from langchain_openai import ChatOpenAI
from pydantic_ai import Agent

template = ChatPromptTemplate.from_template("Summarize: {text}")
llm = ChatOpenAI(model="gpt-4o")
chain = template | llm
gemini = genai.Client()
bedrock = boto3.client("bedrock-runtime")
functions = boto3.client("lambda")
co = cohere.ClientV2()
helper = Agent("openai:gpt-4o")


def run_chain(text):
    while True:
        try:
            return chain.invoke({"text": text})  # expect: warning "no cap and no backoff"
        except Exception:
            time.sleep(1)


def fill_template(text):
    for _ in range(3):
        try:
            return template.invoke({"text": text})
        except KeyError:
            continue


def built_in_retry(text):
    return llm.with_retry().invoke(text)  # expect: sound


def built_in_retry_without_a_wait(text):
    return llm.with_retry(stop_after_attempt=4, wait_exponential_jitter=False).invoke(text)  # expect: info "up to 4 attempts"


def ask_gemini(text):
    for _ in range(2):
        try:
            return gemini.models.generate_content(model="gemini-2.5-flash", contents=text)  # expect: info "up to 2 attempts"
        except Exception:
            pass


def ask_bedrock(model, messages):
    while True:
        try:
            return bedrock.converse(modelId=model, messages=messages)  # expect: warning "no cap and no backoff"
        except bedrock.exceptions.ThrottlingException:
            time.sleep(30)


def call_function(name):
    while True:
        try:
            return functions.invoke(FunctionName=name)
        except functions.exceptions.TooManyRequestsException:
            time.sleep(30)


def rerank(query, documents):
    while True:
        try:
            return co.rerank(model="rerank-v3.5", query=query, documents=documents)  # expect: warning "no cap and no backoff"
        except cohere.TooManyRequestsError:
            time.sleep(6)


def ask_agent(text):
    for _ in range(3):
        try:
            return helper.run_sync(text).output  # expect: info "up to 3 attempts"
        except Exception:
            continue
