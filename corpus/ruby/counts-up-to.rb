require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  2.upto(5) do
    return CLIENT.chat(parameters: parameters) # expect: info "up to 4 attempts"
  rescue Faraday::Error
    next
  end
end
