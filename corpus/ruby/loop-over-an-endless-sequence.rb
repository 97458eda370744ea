require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  (1..).each do |n|
    return CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error
    sleep n
  end
end
