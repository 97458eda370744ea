import sys

from agents import Runner
from anthropic import Anthropic
from autogen_agentchat.conditions import MaxMessageTermination, TextMentionTermination
from autogen_agentchat.teams import RoundRobinGroupChat
from claude_agent_sdk import ClaudeAgentOptions, query
from google.adk.agents import RunConfig
from google.adk.runners import InMemoryRunner
from langgraph.prebuilt import create_react_agent
from pydantic_ai import Agent, UsageLimits


def openai_agents(agent, text):
    Runner.run_sync(agent, text, max_turns=None)  # expect: agent "runs an agent"
    Runner.run_sync(agent, text, max_turns=sys.maxsize)  # expect: agent
    Runner.run_sync(agent, text)


def anthropic(tools, messages, options):
    client = Anthropic()
    client.beta.messages.tool_runner(tools=tools, messages=messages)  # expect: agent
    client.beta.messages.tool_runner(tools=tools, messages=messages, max_iterations=25)
    client.beta.messages.tool_runner(tools=tools, **options)


def claude(text, options):
    query(prompt=text)  # expect: agent
    query(prompt=text, options=ClaudeAgentOptions(cwd="."))  # expect: agent
    query(prompt=text, options=ClaudeAgentOptions(max_turns=25))
    query(prompt=text, options=options)


def autogen(members, task):
    word = RoundRobinGroupChat(members, termination_condition=TextMentionTermination("DONE"))
    word.run(task=task)  # expect: agent
    count = RoundRobinGroupChat(members, termination_condition=MaxMessageTermination(9))
    count.run(task=task)
    RoundRobinGroupChat(members, max_turns=25).run(task=task)


def pydantic(text):
    agent = Agent("openai:gpt-4o")
    agent.run_sync(text, usage_limits=UsageLimits(request_limit=None))  # expect: agent
    agent.run_sync(text, usage_limits=UsageLimits(request_limit=None, total_tokens_limit=9000))
    agent.run_sync(text)


def adk(agent, text):
    runner = InMemoryRunner(agent)
    runner.run(new_message=text, run_config=RunConfig(max_llm_calls=0))  # expect: agent
    runner.run(new_message=text, run_config=RunConfig(max_llm_calls=25))


def langgraph(model, tools, state):
    agent = create_react_agent(model, tools)
    agent.invoke(state, {"recursion_limit": sys.maxsize})  # expect: agent
    agent.invoke(state, {"recursion_limit": 25})
