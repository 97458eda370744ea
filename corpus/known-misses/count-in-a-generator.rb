require "openai"

CLIENT = OpenAI::Client.new

def doubling(times)
  times.times { |n| yield 2**n }
end

def level
  loop { yield 2 }
end

def title(parameters)
  doubling(5) do |seconds| # expect: sound
    return CLIENT.chat(parameters: parameters)
  rescue Faraday::Error
    sleep seconds
  end
end

def summary(parameters)
  level do |seconds| # expect: warning
    return CLIENT.chat(parameters: parameters)
  rescue Faraday::Error
    sleep seconds
  end
end
