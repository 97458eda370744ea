require "openai"

CLIENT = OpenAI::Client.new

def insist(most: Float::INFINITY)
  n = 0
  begin
    yield
  rescue Faraday::Error
    retry if (n += 1) < most
    raise
  end
end

def ask(parameters)
  insist { CLIENT.chat(parameters: parameters) } # expect: warning
end

def ask_three_times(parameters)
  insist(most: 3) { CLIENT.chat(parameters: parameters) } # expect: info
end
