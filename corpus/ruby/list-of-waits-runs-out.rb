require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  spans = [1, 4, 16]
  begin
    CLIENT.chat(parameters: parameters) # expect: sound
  rescue Faraday::Error
    span = spans.shift or raise
    sleep span
    retry
  end
end
