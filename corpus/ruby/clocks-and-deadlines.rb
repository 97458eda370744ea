require "timeout"
require "openai"

CLIENT = OpenAI::Client.new

def started_once(parameters)
  began = Time.now
  begin
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error
    retry if Time.now - began < 60
  end
end

def started_again(parameters)
  began = Time.now
  CLIENT.chat(parameters: parameters) # expect: warning
rescue Faraday::Error
  retry if Time.now - began < 60
end

def insist(parameters)
  CLIENT.chat(parameters: parameters) # expect: info
rescue Faraday::Error
  sleep 1
  retry
end

def ended_by_the_caller(parameters)
  Timeout.timeout(60) { insist(parameters) }
end
