require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  CLIENT.chat(parameters: parameters) # expect: info
rescue Faraday::Error
  n = n.to_i + 1
  n < 3 ? retry : raise
end
