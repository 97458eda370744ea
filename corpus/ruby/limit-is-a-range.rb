require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters, n = 0)
  CLIENT.chat(parameters: parameters) # expect: info
rescue Faraday::Error
  case n += 1
  when 1..3 then retry
  else raise
  end
end
