require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  3.downto(1) do |left|
    return CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error
    raise if left == 1
  end
end
