require "openai"

CLIENT = OpenAI::Client.new

def both_must_hold(parameters, n = 0)
  CLIENT.chat(parameters: parameters) # expect: info
rescue Faraday::Error => e
  n += 1
  raise unless e.response_status == 429 and n < 3

  sleep 2**3 / 4.0
  retry
end

def either_is_enough(parameters, n = 0)
  CLIENT.chat(parameters: parameters) # expect: warning
rescue Faraday::Error => e
  n += 1
  raise unless e.response_status == 429 or n < 3

  retry
end
