module App
  class Tool
    def invoke(p)
      begin
        App::Inference::Gen.perform!(p) # expect: warning
      rescue => e
        retry
      end
    end
  end
end
