require "openai"

CLIENT = OpenAI::Client.new

def idle(seconds) = sleep(seconds)

def settle(level)
  idle [30, 2**level].min
end

def recover(cause, level:)
  warn cause.message
  settle level
end

def title(parameters)
  5.times do |n|
    return CLIENT.chat(parameters: parameters) # expect: sound
  rescue Faraday::Error => e
    recover e, level: n
  end
end

def summary(parameters)
  5.times do
    return CLIENT.chat(parameters: parameters) # expect: info "up to 5 attempts"
  rescue Faraday::Error => e
    recover e, level: 2
  end
end
