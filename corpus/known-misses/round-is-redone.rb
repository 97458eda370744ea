require "openai"

CLIENT = OpenAI::Client.new

def ask_all(requests)
  requests.each do |parameters|
    puts CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error
    redo
  end
end
