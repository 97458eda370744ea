require "openai"

CLIENT = OpenAI::Client.new

def ask(parameters)
  faults = Hash.new(0)
  begin
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error => e
    faults[e.class] += 1
    retry if faults[e.class] < 3
  end
end
