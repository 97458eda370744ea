require "anthropic"

CLIENT = Anthropic::Client.new

def until_it_stops(messages)
  loop do
    reply = CLIENT.messages.create(model: "m", messages: messages) # expect: agent
    return reply unless reply.stop_reason == :tool_use
    messages.concat(run_tools(reply.content))
  end
end

def counted(messages)
  12.times do |turn|
    reply = CLIENT.messages.create(model: "m", messages: messages)
    return reply unless reply.stop_reason == :tool_use
    messages.concat(run_tools(reply.content))
  end
end
