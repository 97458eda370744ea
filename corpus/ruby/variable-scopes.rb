require "openai"

CLIENT = OpenAI::Client.new

def title(parameters)
  n = 0
  begin
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error => e
    e.backtrace.each_with_index { |line, n| warn "#{n}: #{line}" }
    n += 1
    retry if n < 3
  end
end

def summary(parameters)
  n = 0
  begin
    CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error
    @n += 1
    retry if n < 3
  end
end
