require "openai"

CLIENT = OpenAI::Client.new

def towards(parameters, left = 3)
  CLIENT.chat(parameters: parameters) # expect: info
rescue Faraday::Error
  left -= 1
  retry if left.positive?
end

def away(parameters, left = 3)
  CLIENT.chat(parameters: parameters) # expect: warning
rescue Faraday::Error
  left += 1
  retry if left.positive?
end

def limit_keeps_pace(parameters, made = 0, most = 3)
  CLIENT.chat(parameters: parameters) # expect: warning
rescue Faraday::Error => e
  made += 1
  most += 1 if e.is_a?(Faraday::TooManyRequestsError)
  retry if made < most
end
